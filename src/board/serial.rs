//! The board's types as they stand in JSON: short names, and lists of them.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cand, Cands, Cell, Cells, Digit, Digits, House, HouseKind, Houses, Slot, Slots};

fn digit(byte: u8) -> Option<Digit> {
    Digit::new(byte.wrapping_sub(b'0'))
}

fn cell(name: &[u8]) -> Option<Cell> {
    let &[b'r', row, b'c', column] = name else { return None };
    Cell::new(digit(row)?.get(), digit(column)?.get())
}

fn house(name: &[u8]) -> Option<House> {
    let (kind, number) = match *name {
        [b'r', number] => (HouseKind::Row, number),
        [b'c', number] => (HouseKind::Column, number),
        [b'b', number] => (HouseKind::Box, number),
        _ => return None,
    };
    Some(House::new(kind, digit(number)?.index()))
}

fn cand(name: &[u8]) -> Option<Cand> {
    let [b'(', value, b')', rest @ ..] = name else { return None };
    Some(Cand::new(digit(*value)?, cell(rest)?))
}

fn slot(name: &[u8]) -> Option<Slot> {
    let (&value, rest) = name.split_first()?;
    cell(name).map(Slot::Cell).or_else(|| Some(Slot::House(digit(value)?, house(rest)?)))
}

macro_rules! as_name {
    ($($item:ty, $what:literal, $parse:expr;)*) => {$(
        impl Serialize for $item {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $item {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = String::deserialize(deserializer)?;
                let parse: fn(&[u8]) -> Option<Self> = $parse;
                parse(name.as_bytes())
                    .ok_or_else(|| D::Error::custom(format!("{name:?} is not {}", $what)))
            }
        }
    )*};
}

as_name! {
    Digit, "a digit", |name| if let &[value] = name { digit(value) } else { None };
    Digits, "a list of digits", |name| name.iter().copied().map(digit).collect();
    Cell, "a cell", cell;
    House, "a house", house;
    Cand, "a candidate", cand;
    Slot, "a cell or a digit in a house", slot;
}

macro_rules! as_list {
    ($($set:ty, $item:ty;)*) => {$(
        impl Serialize for $set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter())
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(Vec::<$item>::deserialize(deserializer)?.into_iter().collect())
            }
        }
    )*};
}

as_list! {
    Cells, Cell;
    Houses, House;
    Cands, Cand;
    Slots, Slot;
}
