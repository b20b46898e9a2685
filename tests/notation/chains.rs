//! Plain chains, found without the engine and written in every notation.

use eureka_sudoku::{Cand, Cell, Digit, Grid};
use itertools::{Itertools, iproduct};

pub fn all_candidates() -> impl Iterator<Item = Cand> + Clone {
    iproduct!(Cell::all(), 1..=9).map(|(cell, digit)| Cand::new(Digit::new(digit).unwrap(), cell))
}

pub fn has(grid: &Grid, cand: Cand) -> bool {
    grid.digit(cand.cell).is_none() && grid.candidates(cand.cell).contains(cand.digit)
}

/// Its cell, and its digit in its row, column and box: each as a kind and two numbers.
pub fn slots(Cand { cell, digit }: Cand) -> [(char, u8, u8); 4] {
    let ((row, column), digit) = (cell.coordinates(), digit.get());
    let block = (row - 1) / 3 * 3 + (column - 1) / 3 + 1;
    [('n', row, column), ('r', row, digit), ('c', column, digit), ('b', block, digit)]
}

pub fn shared(one: Cand, other: Cand) -> Option<(char, u8, u8)> {
    slots(one).into_iter().find(|slot| one != other && slots(other).contains(slot))
}

/// Strong links, each weakly linked to the next, whose two ends conflict with the victim.
#[derive(Clone, Debug)]
pub struct Chain {
    pub victim: Cand,
    pub links: Vec<Link>,
}

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub left: Cand,
    pub right: Cand,
    pub slot: (char, u8, u8),
}

/// The shortest chain of at least three links against `victim`, each in a slot of two candidates.
pub fn chain_against(grid: &Grid, victim: Cand) -> Option<Chain> {
    let present = all_candidates().filter(|&cand| has(grid, cand));
    let by_slot = present.flat_map(|cand| slots(cand).map(|slot| (slot, cand))).into_group_map();
    let pairs = by_slot.into_iter().sorted().filter(|(_, cands)| cands.len() == 2);
    let both_ways = |(slot, it): (_, Vec<Cand>)| {
        [(0, 1), (1, 0)].map(|(a, b)| Link { left: it[a], right: it[b], slot })
    };
    let mut unused = pairs
        .flat_map(both_ways)
        .filter(|it| it.left != victim && it.right != victim)
        .collect_vec();
    let mut paths = vec![Vec::<Link>::new()];
    while !paths.is_empty() {
        for path in std::mem::take(&mut paths) {
            let end = path.last().map_or(victim, |link| link.right);
            let is_new =
                |link: &Link| path.iter().all(|it| it.slot != link.slot && it.right != link.left);
            for link in
                unused.extract_if(.., |link| is_new(link) && shared(end, link.left).is_some())
            {
                let links = [&path[..], &[link]].concat();
                if shared(link.right, victim).is_some() {
                    return (links.len() >= 3).then_some(Chain { victim, links });
                }
                paths.push(links);
            }
        }
    }
    None
}

impl Chain {
    /// The chain in every notation that writes its links out.
    pub fn texts(&self) -> Vec<String> {
        let Self { victim, links } = self;
        let (on, off) = (
            |it: Cand| format!("{}={}", it.cell, it.digit),
            |it: Cand| format!("{}<>{}", it.cell, it.digit),
        );
        let each =
            |write: &dyn Fn(&Link) -> String, joint: &str| links.iter().map(write).join(joint);
        let eureka = |link: &Link| format!("{} = {}", link.left, link.right);
        let backwards = format!("{} - {} = {}", links[1].left, links[0].right, links[0].left);
        let forwards =
            format!("{} - {}", links[1].right, links[2..].iter().map(eureka).join(" - "));
        let lettered = |it: Cand| {
            format!(
                "{}[{}{}]",
                it.digit,
                char::from(b"ABCDEFGHJ"[usize::from(it.cell.row() - 1)]),
                it.cell.column()
            )
        };
        let braces = |link: &Link| match link.slot {
            ('n', ..) => {
                format!("{}{{n{} n{}}}", link.left.cell, link.left.digit, link.right.digit)
            }
            (kind, house, digit) => {
                format!("{kind}{house}n{digit}{{{} {}}}", link.left.cell, link.right.cell)
            }
        };
        let nodes = self.nodes();
        let nice_link = |(at, pair): (usize, &[Cand])| {
            let sign = ['-', '='][at % 2];
            (pair[0].cell != pair[1].cell)
                .then(|| format!(" {sign}{}{sign} {}", pair[0].digit, pair[1].cell))
        };
        let inner = &nodes[1..nodes.len() - 1];
        let nice = inner
            .windows(2)
            .enumerate()
            .filter_map(|(at, pair)| nice_link((at + 1, pair)))
            .join("");
        let (first, last) = (inner[0], inner[inner.len() - 1]);
        let arguments = [
            each(&eureka, " - "),
            each(&|link| eureka(link) + "*", " - "),
            format!("{backwards}\n||\n{forwards}\n"),
            format!("{}- {}{nice} -{}", first.digit, first.cell, last.digit),
            each(&|link| format!("-{}+{}", lettered(link.left), lettered(link.right)), ""),
            format!("biv-chain[3]: {}", each(&braces, " - ")),
            format!("whip[3]: {}", each(&braces, " - ")),
            format!("braid[3]: {}", each(&braces, " - ")),
            format!(
                "{} -> {}",
                on(*victim),
                each(&|link| format!("{} -> {}", off(link.left), on(link.right)), " -> ")
            ),
            self.sets(&self.covers()),
        ];
        let facts = each(&|link| format!("{} {}", off(link.left), on(link.right)), " ");
        let forcing = format!("Forcing Chain => {}\n  {} {facts}", off(*victim), on(*victim));
        arguments
            .map(|text| format!("{text} => {}", off(*victim)))
            .into_iter()
            .chain([forcing])
            .collect()
    }

    /// The slots of its weak links, and of those to the victim.
    pub fn covers(&self) -> Vec<(char, u8, u8)> {
        self.nodes().chunks(2).filter_map(|pair| shared(pair[0], pair[1])).collect()
    }

    /// Its truths against `covers`, as Xsudo writes them.
    pub fn sets(&self, covers: &[(char, u8, u8)]) -> String {
        let name = |&(kind, first, second): &_| match kind {
            'n' => format!("{first}n{second}"),
            _ => format!("{second}{kind}{first}"),
        };
        let truths = self.links.iter().map(|link| name(&link.slot)).join(" ");
        format!("Truths = {{{truths}}}\nLinks = {{{}}}\n", covers.iter().map(name).join(" "))
    }

    /// The victim, both sides of each link, and the victim again.
    pub fn nodes(&self) -> Vec<Cand> {
        let sides = self.links.iter().flat_map(|link| [link.left, link.right]);
        [self.victim].into_iter().chain(sides).chain([self.victim]).collect()
    }

    /// Whether something made true before the link `at` conflicts with `cand`.
    pub fn rules_out(&self, at: usize, cand: Cand) -> bool {
        let earlier = self.links[..at].iter().map(|link| link.right).chain([self.victim]);
        earlier.into_iter().any(|it| shared(it, cand).is_some())
    }
}
