//! Chains: which nodes share a term, which digits go unsaid, and what is written last.

use std::ops::Range;

use itertools::Itertools;

use super::runs::{Run, Runs};
use super::{names, rule};
use crate::board::{Cands, Cell, Cells, Digit, Digits, House, HouseKind, Slot};
use crate::outline::{Piece, Scene, Written, members};
use crate::proof::{Node, Premise, Proof, Rule, Shape, Strong};

/// A node in written order.
struct Item<'a> {
    node: &'a Node,
    link: Option<&'a Strong>,
    /// The named run that begins with it.
    starts: Option<Run>,
    /// What is written after it.
    joint: Joint<'a>,
    /// Whether the chain goes on to its right, rather than to its left.
    faces_right: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Joint<'a> {
    Strong(Option<&'a Rule>),
    Weak,
    Plus,
}

/// What two neighbouring nodes write only once.
#[derive(Clone, Copy)]
enum Shared {
    /// `(8=9)r7c7`, `(8-6)r7c2`, `(7=184)r9c578`.
    Cells(Cells),
    /// `(56)(r9c2 = r9c14)`.
    Digits(Digits),
}

/// One chain, without what stands inside its brackets.
struct Row<'a> {
    scene: Scene,
    items: Vec<Item<'a>>,
    ring: bool,
    target: Cands,
    runs: &'a Runs,
}

/// A proof behind a header for each pattern that it rests on.
pub(super) fn headed(out: &mut Written, scene: Scene, proof: &Proof, target: Cands) {
    let is_own_header = matches!(proof, Proof::Rule(Rule::Pattern(it)) if it.body().is_none());
    for pattern in if is_own_header { Vec::new() } else { proof.patterns() } {
        rule::header(out, scene, pattern);
        out.push(": ");
    }
    body(out, scene, proof, target, &Runs::of(proof));
}

/// `target` is what the proof is aimed at, which decides the order of digits at its ends.
fn body(out: &mut Written, scene: Scene, proof: &Proof, target: Cands, runs: &Runs) {
    out.tell(Piece::Argument(proof), |out| match proof {
        Proof::Rule(rule) => rule::write(out, scene, rule),
        Proof::Chain(chain) => {
            let items = chain.links.iter().flat_map(|link| items_of(link, runs)).collect();
            Row { scene, items, ring: chain.ring, target, runs }.write(out);
        }
        // No search puts a net in a bracket, and the notation has no form for one.
        Proof::Net(net) => out.push(&format!("Net against {}", net.suppose)),
    });
}

pub(super) fn link(out: &mut Written, scene: Scene, link: &Strong) {
    plain_row(out, scene, items_of(link, &Runs::default()), Cands::NONE);
}

pub(super) fn premise(out: &mut Written, scene: Scene, premise: &Premise) {
    plain_row(out, scene, side(None, premise.nodes(), Joint::Weak, true), Cands::NONE);
}

/// One line of a stacked Kraken: `member`, weakly linked to `links`.
pub(super) fn branch(
    out: &mut Written,
    scene: Scene,
    member: Cands,
    links: &[Strong],
    target: Cands,
) {
    let (member, runs) = (Node::Any(member), Runs::default());
    let mut items = side(None, [&member].into_iter(), Joint::Weak, true);
    items.extend(links.iter().flat_map(|link| items_of(link, &runs)));
    plain_row(out, scene, items, target);
}

fn plain_row(out: &mut Written, scene: Scene, items: Vec<Item>, target: Cands) {
    Row { scene, items, ring: false, target, runs: &Runs::default() }.write(out);
}

fn items_of<'a>(link: &'a Strong, runs: &Runs) -> Vec<Item<'a>> {
    let strong = Joint::Strong(link.because.as_ref());
    let mut items = side(Some(link), link.left.nodes().rev(), strong, false);
    items.extend(side(Some(link), link.right.nodes(), Joint::Weak, true));
    items[0].starts = runs.starting_at(link);
    items
}

fn side<'a>(
    link: Option<&'a Strong>,
    nodes: impl Iterator<Item = &'a Node>,
    then: Joint<'a>,
    faces_right: bool,
) -> Vec<Item<'a>> {
    let item = |node| Item { node, link, starts: None, joint: Joint::Plus, faces_right };
    let mut items = nodes.map(item).collect_vec();
    items.last_mut().into_iter().for_each(|last| last.joint = then);
    items
}

impl Joint<'_> {
    fn sign(self) -> &'static str {
        match self {
            Self::Strong(_) => " = ",
            Self::Weak => " - ",
            Self::Plus => " + ",
        }
    }
}

impl Row<'_> {
    fn write(&self, out: &mut Written) {
        let mut at = 0;
        while at < self.items.len() {
            out.push(if at > 0 { " - " } else { "" });
            let run = self.items[at].starts;
            let stretch = at..self.end_of_stretch(at);
            at = stretch.end;
            match run {
                None => self.write_stretch(out, stretch),
                Some(Run { letter, repeat: None, .. }) => {
                    out.push(&format!("{{{letter} is "));
                    self.write_stretch(out, stretch);
                    out.push("}");
                }
                Some(Run { letter, repeat: Some(is_turned), .. }) => {
                    self.write_repeat(out, stretch, letter, is_turned);
                }
            }
        }
        out.push(if self.ring { "-" } else { "" });
    }

    /// Where the run that starts at `start` ends or, if none does, where the next one starts.
    fn end_of_stretch(&self, start: usize) -> usize {
        let mut rest = start..self.items.len();
        let end = match self.items[start].starts {
            Some(run) => rest
                .filter(|&at| self.items[at].joint == Joint::Weak)
                .nth(run.length - 1)
                .map(|at| at + 1),
            None => rest.find(|&at| self.items[at].starts.is_some()),
        };
        end.unwrap_or(self.items.len())
    }

    fn write_repeat(&self, out: &mut Written, run: Range<usize>, letter: char, is_turned: bool) {
        let (start, cands) =
            (out.text.len(), run.clone().fold(Cands::NONE, |all, at| all | self.shown(at)));
        out.term(&format!("{{{letter}{}}}", if is_turned { "'" } else { "" }), cands);
        let (links, range) =
            (self.items[run].iter().filter_map(|item| item.link), start..out.text.len());
        out.pieces.extend(links.map(|link| (range.clone(), Piece::Link(link))));
    }

    fn write_stretch(&self, out: &mut Written, Range { start, end }: Range<usize>) {
        let (mut at, mut carried) = (start, None);
        while at < end {
            if at > start {
                out.push(self.items[at - 1].joint.sign());
            }
            let shared = self.shared(at).filter(|_| at + 1 < end);
            carried = match shared {
                Some(Shared::Cells(cells)) => self.write_in_cells(out, at, cells),
                Some(Shared::Digits(digits)) => {
                    self.write_hidden_set(out, at, digits);
                    None
                }
                None => self.write_alone(out, at, carried.filter(|_| at + 1 < end)),
            };
            at += 1 + usize::from(shared.is_some());
        }
    }

    /// What the node at `at` shares with the next. Strong links have the first pick.
    fn shared(&self, at: usize) -> Option<Shared> {
        let (first, second) = (&self.items[at], self.items.get(at + 1)?);
        let nodes = [first.node, second.node];
        let one_cell = || {
            let [Node::Any(one), Node::Any(other)] = nodes else { return None };
            (*one | *other).cells().only().map(|cell| Shared::Cells(Cells::single(cell)))
        };
        match first.joint {
            Joint::Strong(because) => one_cell().or_else(|| self.shared_by_set(nodes, because)),
            Joint::Weak => one_cell().filter(|_| self.shared(at + 1).is_none()),
            Joint::Plus => None,
        }
    }

    fn shared_by_set(&self, nodes: [&Node; 2], because: Option<&Rule>) -> Option<Shared> {
        let of_reason = match because {
            Some(Rule::Count(count)) => match count.shape() {
                Shape::Naked { cells, .. } => Some(Shared::Cells(cells)),
                Shape::Hidden { digits, .. } => Some(Shared::Digits(digits)),
                _ => None,
            },
            _ => None,
        };
        let of_groups = match nodes {
            [Node::Any(one), Node::Any(other)] if one.cells() == other.cells() => {
                Some(Shared::Cells(one.cells())).filter(|_| one != other)
            }
            _ => None,
        };
        let of_nodes = nodes.into_iter().flat_map(|node| match *node {
            Node::Set { digits, cells } => vec![Shared::Digits(digits), Shared::Cells(cells)],
            _ => Vec::new(),
        });
        let fits = |shared: &Shared| nodes.iter().all(|node| self.fits(node, *shared));
        of_reason.into_iter().chain(of_groups).chain(of_nodes).find(fits)
    }

    /// Whether `node` still says the same when it is written with what is shared.
    fn fits(&self, node: &Node, shared: Shared) -> bool {
        let same =
            |written: Cands, meant: Cands| written & self.scene.live == meant & self.scene.live;
        match (node, shared) {
            (Node::Set { cells, .. }, Shared::Cells(shared)) => *cells == shared,
            (Node::Set { digits, .. }, Shared::Digits(shared)) => *digits == shared,
            (Node::Any(cands), Shared::Cells(cells)) => {
                same(Cands::of_digits(cands.digits(), cells), *cands)
            }
            (Node::Any(cands), Shared::Digits(digits)) => {
                digits.has_several()
                    && !cands.cells().has_several()
                    && same(Cands::of_digits(digits, cands.cells()), *cands)
            }
            _ => false,
        }
    }

    /// Gives the last digit written, which the next node may leave out.
    fn write_in_cells(&self, out: &mut Written, at: usize, cells: Cells) -> Option<Digit> {
        let [left, right] = [at, at + 1].map(|at| self.digits(at));
        let list = |at: usize, digits: &[Digit]| {
            let is_choice = matches!(self.items[at].node, Node::Any(_)) && cells.has_several();
            digits.iter().join(if is_choice { "|" } else { "" })
        };
        self.term(out, at, &format!("({}", list(at, &left)));
        out.push(self.items[at].joint.sign().trim());
        self.term(out, at + 1, &format!("{}){}", list(at + 1, &right), names::cells(cells)));
        right.last().copied()
    }

    fn write_hidden_set(&self, out: &mut Written, at: usize, digits: Digits) {
        let [left, right] = [at, at + 1].map(|at| names::in_house_order(&self.cells(at)));
        let [first, last] = [at, at + 1].map(|at| self.carrying_digits(at));
        let order = |&digit: &Digit| (!first.contains(digit), last.contains(digit));
        let digits = digits.iter().sorted_by_key(order).join("");
        self.term(out, at, &format!("({digits})({left}"));
        out.push(" = ");
        self.term(out, at + 1, &format!("{right})"));
    }

    /// Gives the digit that the next node may leave out.
    fn write_alone(&self, out: &mut Written, at: usize, carried: Option<Digit>) -> Option<Digit> {
        let (digit, place) = match *self.items[at].node {
            Node::Any(cands) => {
                let Some(digit) = cands.digits().only() else {
                    self.term(out, at, &names::group(cands));
                    return None;
                };
                (digit, self.arm(at).unwrap_or_else(|| names::cells(cands.cells())))
            }
            Node::Fish { digit, bases, covers } => {
                (digit, format!("{}/{}", names::houses(bases), names::houses(covers)))
            }
            Node::Set { cells, .. } => {
                let digits = self.digits(at).iter().join("");
                self.term(out, at, &format!("({digits}){}", names::cells(cells)));
                return None;
            }
            Node::Bracket { given, ref proof } => {
                let inside = self.scene.inside(given);
                self.in_link(out, at, |out| {
                    out.push("[");
                    body(out, inside, proof, self.facing(at), self.runs);
                    out.push("]");
                });
                return None;
            }
        };
        let next = self.items.get(at + 1);
        let ends = next.is_none_or(|next| matches!(next.node, Node::Bracket { .. }));
        let unsaid = carried == Some(digit) && !ends;
        self.term(out, at, &if unsaid { place } else { format!("({digit}){place}") });
        Some(digit)
    }

    /// `c8b3`, if the node is one of the two arms of an empty rectangle.
    fn arm(&self, at: usize) -> Option<String> {
        let first = if self.items[at].faces_right { at.checked_sub(1)? } else { at };
        let Joint::Strong(Some(&Rule::Confine(Slot::House(digit, block)))) =
            self.items[first].joint
        else {
            return None;
        };
        let line = |at: usize| -> Option<House> {
            let Node::Any(cands) = self.items[at].node else { return None };
            let line = cands.cells().common_houses().first()?;
            let whole = self.scene.shown[digit] & line.cells() & block.cells();
            (whole.has_several() && whole == cands.cells()).then_some(line)
        };
        let lines = [line(first)?, line(first + 1)?];
        let crosses = lines.map(House::kind).into_iter().chain([block.kind()]).all_unique();
        (crosses && block.kind() == HouseKind::Box).then(|| format!("{}{block}", lines[at - first]))
    }

    fn term(&self, out: &mut Written, at: usize, text: &str) {
        self.in_link(out, at, |out| out.term(text, self.shown(at)));
    }

    fn in_link(&self, out: &mut Written, at: usize, write: impl FnOnce(&mut Written)) {
        match self.items[at].link {
            Some(link) => out.tell(Piece::Link(link), write),
            None => write(out),
        }
    }

    fn shown(&self, at: usize) -> Cands {
        members(self.scene.shown, self.items[at].node)
    }

    /// The candidates that the chain goes on to from this node.
    fn facing(&self, at: usize) -> Cands {
        let count = self.items.len();
        let next = if self.items[at].faces_right { at + count + 1 } else { at + count - 1 };
        if self.ring || next / count == 1 { self.shown(next % count) } else { self.target }
    }

    /// The node's digits. That of a set which carries the chain on is nearest to its link.
    fn digits(&self, at: usize) -> Vec<Digit> {
        let digits = members(Cands::ALL, self.items[at].node).digits();
        let carrying = self.carrying_digits(at);
        self.towards_link(at, digits.iter().collect(), |&digit| carrying.contains(digit))
    }

    fn carrying_digits(&self, at: usize) -> Digits {
        let (own, facing) = (members(self.scene.live, self.items[at].node), self.facing(at));
        let carries =
            |&digit: &Digit| facing[digit].intersects(own[digit].common_peers() | own[digit]);
        own.digits().iter().filter(carries).collect()
    }

    /// The cells of one side of a hidden set, ordered as [`Self::digits`] are.
    fn cells(&self, at: usize) -> Vec<Cell> {
        let cells = members(Cands::ALL, self.items[at].node).cells();
        let (own, facing) = (members(self.scene.live, self.items[at].node), self.facing(at));
        let carries = |cell: &Cell| {
            let in_cell = own & Slot::Cell(*cell).cands();
            (in_cell | in_cell.seen()).intersects(facing)
        };
        self.towards_link(at, cells.iter().collect(), carries)
    }

    fn towards_link<T>(&self, at: usize, mut list: Vec<T>, carries: impl Fn(&T) -> bool) -> Vec<T> {
        list.sort_by_key(|member| carries(member) == self.items[at].faces_right);
        list
    }
}
