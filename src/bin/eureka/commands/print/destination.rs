//! Where the result goes. A file is replaced in one step, by a complete one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use tempfile::NamedTempFile;

use crate::driver::{self, Input};

pub enum Destination {
    StandardOutput,
    /// A pipe, a device or a link to no file, which is written through and never replaced.
    Stream(PathBuf),
    File(PathBuf),
}

impl Destination {
    /// Finds out now, before any work, whether the result can be written.
    pub fn new(path: Option<&Path>, input: &Input, is_binary: bool) -> Result<Self> {
        let Some(path) = path else {
            let is_unreadable = is_binary && io::stdout().is_terminal();
            ensure!(!is_unreadable, "a terminal cannot show a PDF: say --output FILE.pdf");
            return Ok(Self::StandardOutput);
        };
        // A link stays, and the file behind it is replaced.
        let file = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if fs::symlink_metadata(&file).is_ok_and(|it| !it.is_file() && !it.is_dir()) {
            return Ok(Self::Stream(path.to_owned()));
        }
        ensure!(!input.reads(&file), "{}: the output would replace an input", path.display());
        draft(&file).map_err(|error| failure(path, &error))?;
        Ok(Self::File(file))
    }

    pub fn write(self, bytes: &[u8]) -> Result<()> {
        match self {
            Self::StandardOutput => {
                driver::print(bytes);
                Ok(())
            }
            Self::Stream(path) => fs::write(&path, bytes).map_err(|error| failure(&path, &error)),
            Self::File(path) => replace(&path, bytes).map_err(|error| failure(&path, &error)),
        }
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = draft(path)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// An empty file beside `path`, with the permissions that it has or would get. Dropping deletes it.
fn draft(path: &Path) -> io::Result<NamedTempFile> {
    let permissions = match File::options().write(true).open(path) {
        Ok(old) => Some(old.metadata()?.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut builder = tempfile::Builder::new();
    let draft = builder
        .prefix(".eureka-")
        .make_in(folder.unwrap_or(".".as_ref()), |it| File::create_new(it))?;
    permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
    Ok(draft)
}

fn failure(path: &Path, error: &io::Error) -> anyhow::Error {
    let cause = match error.kind() {
        ErrorKind::NotFound => "no such folder".to_owned(),
        _ => driver::plainly(error),
    };
    anyhow!("cannot write {}: {cause}", path.display())
}
