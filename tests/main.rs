//! Tests of the whole program, in one binary: each further one would be linked and run on its own.

mod faults;
mod front_ends;
mod maze;
mod mines;
mod outlines;
