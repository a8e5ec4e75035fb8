//! The commands that are tried at a stop.

use super::Lawful;
use super::inspection::{Probe, Purpose};
use crate::walk::Sent;
use crate::{Chance, Seat, SeededChance, chance};

/// How many arbitrary commands are tried, and how many from earlier in the game.
const STRAYS: usize = 6;

impl<G: Lawful> Probe<'_, G> {
    /// Every seat's resignation; some listed commands of each kind, and near misses of them; and
    /// commands that are arbitrary or were legal once.
    pub(super) fn commands_to_try(&self) -> Vec<Sent<G>> {
        let chance = &mut self.luck(Purpose::Strays);
        let seats: Vec<_> = Seat::all(self.game.seat_count() + 1).collect();
        let mut strays = Vec::new();
        for _ in 0..STRAYS {
            for pool in [self.inspector.junk, &self.trail.played.moves] {
                strays.extend(chance::pick(pool, chance));
            }
        }
        let mut sent: Vec<_> = seats.iter().map(|&seat| (seat, G::RESIGN)).collect();
        for (seat, listing) in &self.listings {
            for kind in listing.by_kind() {
                // The ends of a list are where bounds go wrong.
                let picks = [kind.first(), kind.last(), chance::pick(&kind, chance)];
                for &command in picks.into_iter().flatten() {
                    let donor = match chance::pick(&strays, chance) {
                        Some(&(_, stray)) if chance.below(2) == 0 => stray,
                        _ => *chance::pick(&kind, chance).unwrap_or(&command),
                    };
                    let near = self.near_misses(command, donor, chance);
                    sent.extend([command].into_iter().chain(near).map(|it| (*seat, it)));
                }
                sent.extend(chance::pick(&seats, chance).map(|&other| (other, kind[0])));
            }
        }
        for (seat, command) in strays {
            let awaited = self.game.status().seat().filter(|_| chance.below(4) > 0);
            sent.push((awaited.unwrap_or(seat), command));
        }
        let mut distinct = Vec::new();
        for one in sent {
            if !distinct.contains(&one) {
                distinct.push(one);
            }
        }
        distinct
    }

    /// Commands whose text differs from this one's by a word: a number that is one more or less, a
    /// word of `donor`'s, or an early end. Most texts of the last two sorts only try the parser.
    fn near_misses(
        &self,
        command: G::Command,
        donor: G::Command,
        chance: &mut SeededChance,
    ) -> Vec<G::Command> {
        let (text, donor) = (self.show(&command), self.show(&donor));
        let (words, donor) = (words(&text), words(&donor));
        let with = |index: usize, word: &str| {
            [&words[..index], &[word], &words[index + 1..]]
                .concat()
                .join(" ")
        };
        let mut texts = Vec::new();
        for (index, word) in words.iter().enumerate() {
            if let Ok(number) = word.parse::<u32>().map(i64::from) {
                texts.extend([number - 1, number + 1].map(|near| with(index, &near.to_string())));
            } else if let Some(other) = donor.get(index).filter(|other| *other != word) {
                texts.push(with(index, other));
            }
        }
        let index = chance.below(words.len() as u32) as usize;
        if let Some(other) = chance::pick(&donor, chance).filter(|_| !words.is_empty()) {
            texts.push(with(index, other));
        }
        texts.push(words[..index].join(" "));
        let parsed = texts.iter().map(|it| G::parse_command(self.rules(), it));
        parsed.flatten().collect()
    }
}

/// Splits at the spaces that are outside quotes.
fn words(text: &str) -> Vec<&str> {
    let (mut quoted, mut escaped) = (false, false);
    let mut is_gap = |c| {
        quoted ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        c == ' ' && !quoted
    };
    let words = text.split(&mut is_gap);
    words.filter(|word| !word.is_empty()).collect()
}
