//! Classic Battleship's odds, against published figures, brute force and the engine.

mod counting;
mod figures;
mod named_hits;
mod refusals;
