//! Every name that a step can have.

use std::cmp::Ordering;
use std::fmt;

use super::Family;

macro_rules! techniques {
    ($($variant:ident $(= $number:literal)?: $family:ident, $name:literal, $title:literal, $summary:literal;)*) => {
        /// What a step is called. It prints as its name on the command line. To tell which of two
        /// is harder, compare their [`difficulty`](Self::difficulty).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $summary] $variant $(= $number)?,)*
        }

        impl Technique {
            /// All techniques, in the order of their declaration.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its place in [`Self::ALL`].
            pub(crate) const fn rank(self) -> usize {
                enum Rank { $($variant),* }
                match self { $(Self::$variant => Rank::$variant as usize,)* }
            }

            /// Its family.
            pub const fn family(self) -> Family {
                match self { $(Self::$variant => Family::$family,)* }
            }

            /// Its name on the command line and in JSON, such as `w-wing`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// Its name as players write it, such as "W-Wing".
            pub fn title(self) -> &'static str {
                match self { $(Self::$variant => $title,)* }
            }

            /// What it is, in one line.
            pub fn summary(self) -> &'static str {
                match self { $(Self::$variant => $summary,)* }
            }
        }
    };
}

// Programs may have stored `technique as u8`, so a new technique takes the next unused number, and
// the one after it states the number that it had.
techniques! {
    FullHouse: Singles, "full-house", "Full House",
        "The last empty cell of a house.";
    HiddenSingle: Singles, "hidden-single", "Hidden Single",
        "A digit has one place left in a house.";
    NakedSingle: Singles, "naked-single", "Naked Single",
        "A cell has one candidate left.";
    Pointing: LockedSets, "pointing", "Pointing",
        "A digit's places in a box lie on one line.";
    Claiming: LockedSets, "claiming", "Claiming",
        "A digit's places on a line lie in one box.";
    NakedPair: LockedSets, "naked-pair", "Naked Pair",
        "Two cells of a house hold only two digits.";
    HiddenPair: LockedSets, "hidden-pair", "Hidden Pair",
        "Two digits of a house fit only two cells.";
    NakedTriple: LockedSets, "naked-triple", "Naked Triple",
        "Three cells of a house hold only three digits.";
    HiddenTriple: LockedSets, "hidden-triple", "Hidden Triple",
        "Three digits of a house fit only three cells.";
    XWing: Fish, "x-wing", "X-Wing",
        "A digit's places in two lines lie in two cross lines.";
    NakedQuad: LockedSets, "naked-quad", "Naked Quad",
        "Four cells of a house hold only four digits.";
    HiddenQuad: LockedSets, "hidden-quad", "Hidden Quad",
        "Four digits of a house fit only four cells.";
    LargeSet = 89: LockedSets, "large-set", "Large Set",
        "Five or more cells of a house and as many digits.";
    Swordfish = 12: Fish, "swordfish", "Swordfish",
        "A digit's places in three lines lie in three cross lines.";
    Skyscraper: Aic, "skyscraper", "Skyscraper",
        "Two parallel strong links on one digit, level at one end.";
    TwoStringKite: Aic, "2-string-kite", "2-String Kite",
        "A row and a column with strong links that meet in a box.";
    TurbotFish: Aic, "turbot-fish", "Turbot Fish",
        "A strong link in a box joined to another on the same digit.";
    EmptyRectangle: Aic, "empty-rectangle", "Empty Rectangle",
        "A box whose places for a digit form a cross, joined to a strong link.";
    XyWing: Aic, "xy-wing", "XY-Wing",
        "Three bivalue cells.";
    WWing: Aic, "w-wing", "W-Wing",
        "Two like bivalue cells joined by a strong link.";
    MWing: Aic, "m-wing", "M-Wing",
        "A bivalue cell, then two strong links that meet in a cell.";
    SWing: Aic, "s-wing", "S-Wing",
        "A bivalue cell between two strong links.";
    HWing: Aic, "h-wing", "H-Wing",
        "Two bivalue cells, then a strong link.";
    LWing: Aic, "l-wing", "L-Wing",
        "Three strong links in houses, on two or three digits.";
    FinnedXWing: Fish, "finned-x-wing", "Finned X-Wing",
        "An X-Wing with extra candidates in one box.";
    SashimiXWing: Fish, "sashimi-x-wing", "Sashimi X-Wing",
        "A finned X-Wing that lacks a corner.";
    UniqueRectangle1: Uniqueness, "unique-rectangle-1", "Unique Rectangle 1",
        "Only one corner of a rectangle has other digits.";
    UniqueRectangle2: Uniqueness, "unique-rectangle-2", "Unique Rectangle 2",
        "Two neighbouring corners have the same one extra digit.";
    UniqueRectangle3: Uniqueness, "unique-rectangle-3", "Unique Rectangle 3",
        "The extra digits of two corners complete a naked set.";
    UniqueRectangle4: Uniqueness, "unique-rectangle-4", "Unique Rectangle 4",
        "One of the rectangle's digits is confined to two corners.";
    UniqueRectangle5: Uniqueness, "unique-rectangle-5", "Unique Rectangle 5",
        "Opposite corners, or three, have the same one extra digit.";
    UniqueRectangle6: Uniqueness, "unique-rectangle-6", "Unique Rectangle 6",
        "One of the rectangle's digits forms an X-Wing on it.";
    HiddenRectangle: Uniqueness, "hidden-rectangle", "Hidden Rectangle",
        "Two strong links meet opposite a bivalue corner.";
    AvoidableRectangle: Uniqueness, "avoidable-rectangle", "Avoidable Rectangle",
        "A rectangle with corners that were solved, not given.";
    UniqueLoop: Uniqueness, "unique-loop", "Unique Loop",
        "A loop of six or more cells on two digits.";
    Bug: Uniqueness, "bug", "BUG",
        "A few candidates keep the grid from being bivalue throughout.";
    XyzWing: Als, "xyz-wing", "XYZ-Wing",
        "A cell of three digits and two bivalue cells.";
    Jellyfish: Fish, "jellyfish", "Jellyfish",
        "A digit's places in four lines lie in four cross lines.";
    FinnedSwordfish: Fish, "finned-swordfish", "Finned Swordfish",
        "A Swordfish with extra candidates in one box.";
    SashimiSwordfish: Fish, "sashimi-swordfish", "Sashimi Swordfish",
        "A finned Swordfish that would collapse without its fins.";
    FinnedJellyfish: Fish, "finned-jellyfish", "Finned Jellyfish",
        "A Jellyfish with extra candidates in one box.";
    SashimiJellyfish: Fish, "sashimi-jellyfish", "Sashimi Jellyfish",
        "A finned Jellyfish that would collapse without its fins.";
    LargeFish = 90: Fish, "large-fish", "Large Fish",
        "A fish of five or more lines, with or without fins.";
    WxyzWing = 41: Als, "wxyz-wing", "WXYZ-Wing",
        "Four cells with four digits, as two almost locked sets.";
    AlmostLockedCandidates: Als, "almost-locked-candidates", "Almost Locked Candidates",
        "An almost locked set and an almost hidden one share a box and a line.";
    SueDeCoq: Als, "sue-de-coq", "Sue de Coq",
        "Cells of a box and a line that hold as many digits as they are.";
    RemotePair: Aic, "remote-pair", "Remote Pair",
        "A chain of cells with the same two digits.";
    XChain: Aic, "x-chain", "X-Chain",
        "A chain on one digit.";
    XyChain: Aic, "xy-chain", "XY-Chain",
        "A chain of bivalue cells.";
    Ring: Aic, "ring", "Ring",
        "A chain whose ends are weakly linked.";
    Aic: Aic, "aic", "AIC",
        "A chain of cells and houses, grouped or not.";
    AlsXz: Als, "als-xz", "ALS-XZ",
        "Two almost locked sets, singly or doubly linked.";
    AlsXyWing: Als, "als-xy-wing", "ALS-XY-Wing",
        "Three almost locked sets.";
    AlsChain: Als, "als-chain", "ALS Chain",
        "A chain through almost locked sets.";
    AlsRing: Als, "als-ring", "ALS Ring",
        "A ring through almost locked sets, which locks their spare digits.";
    AhsXz: Ahs, "ahs-xz", "AHS-XZ",
        "Two almost hidden sets.";
    AhsChain: Ahs, "ahs-chain", "AHS Chain",
        "A chain through almost hidden sets.";
    AhsRing: Ahs, "ahs-ring", "AHS Ring",
        "A ring through almost hidden sets, which clears their spare cells.";
    FrankenFish: Fish, "franken-fish", "Franken Fish",
        "A fish with boxes among its bases or covers.";
    MutantFish: Fish, "mutant-fish", "Mutant Fish",
        "A fish that mixes rows and columns on one side.";
    Tridagon: Guardians, "tridagon", "Tridagon",
        "The guardians of twelve cells that three digits cannot fill.";
    BivalueOddagon: Guardians, "bivalue-oddagon", "Bivalue Oddagon",
        "The guardians of an odd loop of cells on two digits.";
    BrokenWing: Guardians, "broken-wing", "Broken Wing",
        "The guardians of an odd loop on one digit.";
    GuardianChain: Guardians, "guardian-chain", "Guardian Chain",
        "A chain through the guardians of a rectangle, a loop or a BUG.";
    TripleFirework: Fireworks, "triple-firework", "Triple Firework",
        "Three digits confined to a crossing and two more cells.";
    QuadrupleFirework: Fireworks, "quadruple-firework", "Quadruple Firework",
        "Two double fireworks on the same four cells.";
    DoubleFirework: Fireworks, "double-firework", "Double Firework",
        "A chain through two digits' fireworks on the same three cells.";
    FireworkChain: Fireworks, "firework-chain", "Firework Chain",
        "A chain through one digit's firework.";
    KrakenFish: Kraken, "kraken-fish", "Kraken Fish",
        "A chain through a fish and its fins.";
    AhsPlusAls: Equivalence, "ahs-plus-als", "AHS+ALS",
        "A chain in which a hidden set completes a locked set.";
    AlsPlusFish: Equivalence, "als-plus-fish", "ALS+Fish",
        "A chain in which a locked set completes a fish.";
    AhsPlusFish: Equivalence, "ahs-plus-fish", "AHS+Fish",
        "A chain in which a hidden set completes a fish.";
    AlmostWing: Kraken, "almost-wing", "Almost-Wing",
        "A wing that holds but for Kraken candidates, and a chain from those.";
    DeathBlossom: Kraken, "death-blossom", "Death Blossom",
        "Each candidate of a cell locks a set.";
    KrakenCell: Kraken, "kraken-cell", "Kraken Cell",
        "A chain from each candidate of a cell.";
    KrakenRow: Kraken, "kraken-row", "Kraken Row",
        "A chain from each place of a digit in a row.";
    KrakenColumn: Kraken, "kraken-column", "Kraken Column",
        "A chain from each place of a digit in a column.";
    KrakenBox: Kraken, "kraken-box", "Kraken Box",
        "A chain from each place of a digit in a box.";
    KrakenTridagon: Kraken, "kraken-tridagon", "Kraken Tridagon",
        "An Almost-AIC on the guardians of a tridagon.";
    Tie: Kraken, "tie", "Tie",
        "Two almost-chains whose Kraken candidates exclude each other.";
    AlmostAic: Kraken, "almost-aic", "Almost-AIC",
        "A chain with other chains, in brackets, as its nodes.";
    CellBlossomLoop: BlossomLoop, "cell-blossom-loop", "Cell Blossom Loop",
        "An almost-ring closed through a cell's extra candidates.";
    RegionBlossomLoop: BlossomLoop, "region-blossom-loop", "Region Blossom Loop",
        "An almost-ring closed through a digit's extra places.";
    AalsBlossomLoop: BlossomLoop, "aals-blossom-loop", "AALS Blossom Loop",
        "An almost-ring closed through a set with two spare digits.";
    SkLoop: Exotic, "sk-loop", "SK Loop",
        "Sixteen cells round four boxes, with as many digits to hold.";
    Msls: Exotic, "msls", "MSLS",
        "Cells in several houses, with as many digits to hold.";
    Multifish: Exotic, "multifish", "Multifish",
        "Several digits over several lines, with as many places to fill.";
    SetLogic = 91: Exotic, "set-logic", "Set Logic",
        "A count of cells and houses that has no more special name.";
    JuniorExocet = 85: Exotic, "junior-exocet", "Junior Exocet",
        "The digits of two base cells must fill two target cells.";
    Net: Nets, "net", "Net",
        "A supposition refuted by chains that build on each other.";
    NestedNet: Nets, "nested-net", "Nested Net",
        "A net with nets among its lines.";
    Guess: Backtracking, "guess", "Guess",
        "A digit found by backtracking, not by logic.";
}

/// In the order of [`Technique::ALL`].
impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
