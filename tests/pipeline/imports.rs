//! Reads from the source which files use which.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The names that lead to a module from the root of its crate.
type Module = Vec<String>;

pub struct File {
    pub path: PathBuf,
    /// Without comments, strings, `use` lines and tests.
    pub code: String,
    /// What each name that a `use` brings in stands for.
    names: BTreeMap<String, Vec<String>>,
    /// The paths that it uses itself, and does not only pass on.
    imports: Vec<Vec<String>>,
}

/// The files of one crate.
pub struct Crate(BTreeMap<Module, File>);

impl Crate {
    pub fn read(root: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
        let mut files = Self(BTreeMap::new());
        files.add(Vec::new(), &root, root.parent().unwrap());
        files
    }

    /// Adds a file, and those of its modules, which stand in `folder`.
    fn add(&mut self, module: Module, path: &Path, folder: &Path) {
        let file = File::read(path);
        let declared =
            file.code.lines().filter_map(|it| it.split_once("mod ")?.1.strip_suffix(';'));
        for name in declared.filter(|name| *name != "tests") {
            let inner = folder.join(if module.is_empty() && name == "techniques" {
                "../techniques"
            } else {
                name
            });
            let paths = [inner.with_extension("rs"), inner.join("mod.rs")];
            let path = paths.iter().find(|path| path.exists()).expect(name);
            self.add([&module[..], &[name.to_owned()]].concat(), path, &inner);
        }
        self.0.insert(module, file);
    }

    pub fn files(&self) -> impl Iterator<Item = (&Module, &File)> {
        self.0.iter()
    }

    /// The other files that define what the file of `module` uses.
    pub fn used_by(&self, module: &Module) -> BTreeSet<Module> {
        let file = &self.0[module];
        let words = file.code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':');
        let paths = words.map(segments).chain(file.imports.iter().cloned());
        let homes = paths.filter_map(|path| self.home(module.clone(), &path));
        homes.filter(|home| home != module).collect()
    }

    /// The module that defines the item at `path`, as seen from `module`. None if that is a module.
    fn home(&self, mut module: Module, path: &[String]) -> Option<Module> {
        let (first, rest) = path.split_first()?;
        let child = [&module[..], &path[..1]].concat();
        // A function may share its name with the module that it comes from.
        let is_module = |module| !rest.is_empty() && self.0.contains_key(module);
        match first.as_str() {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            "self" => {}
            _ if is_module(&child) => module = child,
            _ => {
                return match self.0[&module].names.get(first) {
                    Some(meant) if meant[0] != *first || rest.is_empty() && meant.len() > 1 => {
                        self.home(module, &[meant, rest].concat())
                    }
                    _ => (!self.0.contains_key(&child)).then_some(module),
                };
            }
        }
        self.home(module, rest)
    }
}

impl File {
    fn read(path: &Path) -> Self {
        let text = fs::read_to_string(path).unwrap();
        let (names, imports) = Default::default();
        let mut file = Self { path: path.to_owned(), code: String::new(), names, imports };
        let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
        let mut lines = lines.map(|line| line.split("//").next().unwrap().trim());
        while let Some(line) = lines.next() {
            let is_use = |(before, _): &(&str, &str)| {
                matches!(*before, "" | "pub " | "pub(crate) " | "pub(super) ")
            };
            let Some((visibility, tree)) = line.split_once("use ").filter(is_use) else {
                file.code.extend(line.split('"').step_by(2).chain(["\n"]));
                continue;
            };
            let mut tree = tree.to_owned();
            while !tree.ends_with(';') {
                tree += lines.next().unwrap();
            }
            file.add_use(&tree, visibility.is_empty());
        }
        file
    }

    /// Adds each path of a tree such as `a::{b, c::{self, D as E}};`.
    fn add_use(&mut self, tree: &str, is_private: bool) {
        let mut stems = vec![String::new()];
        for piece in tree.split_inclusive(['{', '}', ',', ';']) {
            let (text, mark) = piece.split_at(piece.len() - 1);
            let whole = stems.last().unwrap().clone() + text.trim();
            if mark == "{" {
                stems.push(whole);
                continue;
            }
            if !text.trim().is_empty() {
                let (path, alias) =
                    whole.split_once(" as ").map_or((&*whole, None), |it| (it.0, Some(it.1)));
                let path = segments(path.trim_end_matches("::self"));
                self.names.insert(alias.unwrap_or(path.last().unwrap()).to_owned(), path.clone());
                self.imports.extend(is_private.then_some(path));
            }
            if mark == "}" {
                stems.pop();
            }
        }
    }
}

fn segments(path: &str) -> Vec<String> {
    path.split(':').filter(|name| !name.is_empty()).map(str::to_owned).collect()
}
