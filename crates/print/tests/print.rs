//! Drawings, booklets, letters and masks.

mod booklets;
mod drawings;
mod lettering;
mod masks;
mod seeds;
mod styles;

use treadlight_maze::{Maze, Shape, Spec};
use treadlight_print::Error;

fn every_shape(size: u32) -> impl Iterator<Item = Maze> {
    Shape::ALL
        .iter()
        .map(move |&shape| Spec::new().shape(shape).size(size).seed(5).build().unwrap())
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> Result<(), Error>) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    bytes
}
