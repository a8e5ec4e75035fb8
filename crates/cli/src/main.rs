//! The `tabletop` command.

fn main() {}
