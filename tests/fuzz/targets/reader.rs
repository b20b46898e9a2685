//! Any bytes read without a panic, the same in blocks as one by one, and what is read prints so that
//! it reads back.
#![no_main]

use eureka_sudoku::Grid;
use eureka_sudoku::format::{Chunk, Format, Layout, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let format = Format::ALL.get(bytes.len() % 64).copied();
    let mut singles = Vec::new();
    for found in Reader::with_format(bytes, format) {
        singles.push(match found {
            Ok(record) => {
                let text = Layout::Library.print_labelled(&record.grid, &record.label);
                assert_eq!(text.parse::<Grid>().ok(), Some(record.grid), "{text}");
                Ok((record.number, record.line, record.grid))
            }
            Err(error) => Err(format!("{error:#}")),
        });
    }
    let (mut reader, mut blocks) = (Reader::with_format(bytes, format), Vec::new());
    while let Some(chunk) = reader.next_chunk(3) {
        match chunk {
            Ok(Chunk::Givens(block)) => {
                let places = (block.first..).zip(block.lines);
                let grids = block.givens.iter().map(Grid::from_digits);
                blocks.extend(places.zip(grids).map(|((at, line), grid)| Ok((at, line, grid))));
            }
            Ok(Chunk::Position(one)) => blocks.push(Ok((one.number, one.line, one.grid))),
            Err(error) => blocks.push(Err(format!("{error:#}"))),
        }
    }
    assert_eq!(blocks, singles);
});
