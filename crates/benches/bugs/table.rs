//! How well the property tests reach, find and shrink: `cargo bench --bench bugs [-- SEEDS]`.

mod battleship;
mod hunt;
mod planted;
mod reach;
mod risk;
mod trail;

use hunt::{CASES, bugs, median};
use rayon::prelude::*;

fn main() {
    let seeds = std::env::args().find_map(|word| word.parse().ok());
    let seeds = 0..seeds.unwrap_or(20u64);
    // A planted panic is a result, and is reported as one.
    std::panic::set_hook(Box::new(|_| {}));

    println!("Of {CASES} games, on the first seed\n");
    for (rule_set, shares) in reach::RULE_SETS {
        for (what, share) in shares(seeds.start) {
            println!("{rule_set:<22} {what:<40} {share:>3.0}%");
        }
    }

    println!("\n\"No seat is ever put out\" shrinks to\n");
    for (maps, is_classic) in [("the classic map", true), ("generated maps", false)] {
        let shrunk = |seed| {
            reach::no_seat_is_put_out(is_classic, seed)
                .record()
                .moves()
                .len()
        };
        let moves: Vec<_> = seeds.clone().into_par_iter().map(shrunk).collect();
        println!("on {maps:<19} {}", lengths(moves));
    }

    println!(
        "\nPlanted bugs, each with {CASES} games on {} seeds\n",
        seeds.end
    );
    let all = [
        bugs::<risk_core::classic::Classic>(),
        bugs::<risk_core::missions::Missions>(),
        bugs::<battleship_core::classic::Classic>(),
        bugs::<battleship_core::shared_sea::SharedSea>(),
        bugs::<animal_trail_core::AnimalTrail>(),
    ];
    let (mut always, mut all_moves) = (0, Vec::new());
    for bug in all.iter().flatten() {
        let catches = seeds.clone().into_par_iter().filter_map(&bug.hunt);
        let catches: Vec<_> = catches.collect();
        let is_other = |it: &&hunt::Catch| it.violation.law() != bug.law;
        let by_another_law = catches.iter().filter(is_other).count();
        let moves: Vec<_> = catches.iter().filter_map(|catch| catch.moves).collect();
        let (rule_set, name, found) = (&bug.rule_set, bug.name, catches.len());
        let when = if bug.is_late { "late" } else { "" };
        println!(
            "{rule_set:<22} {name:<62} {when:<4} found {found:>2} ({by_another_law} by another law), {}",
            lengths(moves.clone())
        );
        always += usize::from(found as u64 == seeds.end);
        all_moves.extend(moves);
    }
    let count = all.iter().flatten().count();
    let late = all.iter().flatten().filter(|bug| bug.is_late).count();
    println!(
        "\n{always} of {count} ({late} late) found on every seed, {}",
        lengths(all_moves)
    );
}

fn lengths(moves: Vec<usize>) -> String {
    match (moves.iter().max().copied(), median(moves)) {
        (Some(most), Some(median)) => format!("moves: median {median}, most {most}"),
        _ => "no record".to_owned(),
    }
}
