//! Classic Battleship's odds, sampling and bots, against published figures, brute force and the engine.

mod brute_force;
mod counting;
mod figures;
mod names;
mod playing;
mod refusals;
mod sampling;
mod strength;
mod support;
mod volleys;
