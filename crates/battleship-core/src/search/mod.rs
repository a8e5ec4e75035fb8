//! What a search needs: the outcomes of a command, keys, and games that a viewer could be in.

mod classic;
mod shared_sea;
