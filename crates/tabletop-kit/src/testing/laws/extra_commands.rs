//! The commands that are tried at a stop, beside the one that was played.

use std::collections::HashSet;

use foldhash::fast::FixedState;

use super::probe::{Probe, Purpose};
use crate::listing::Listing;
use crate::testing::lawful::Lawful;
use crate::testing::trace::Sent;
use crate::text::outside_quotes;
use crate::{Chance, Seat, SeededChance, chance};

/// How many arbitrary commands are tried, and how many from earlier in the game.
const UNLISTED: usize = 6;

impl<G: Lawful> Probe<'_, G> {
    /// Every seat's resignation; some listed commands of each kind, and near misses of them; and
    /// commands that are arbitrary or were legal once.
    pub(super) fn commands_to_try(&mut self) -> Vec<Sent<G>> {
        let chance = &mut self.luck(Purpose::ExtraCommands);
        let seats: Vec<_> = Seat::all(self.game.seat_count() + 1).collect();
        let mut unlisted = Vec::new();
        for _ in 0..UNLISTED {
            for pool in [self.inspector.arbitrary, &self.progress.played.moves] {
                unlisted.extend(chance::pick(pool, chance));
            }
        }
        let mut sent: Vec<_> = seats.iter().map(|&seat| (seat, G::RESIGN)).collect();
        let by_kind = |(seat, listing): &(Seat, Listing<_>)| (*seat, listing.by_kind());
        for (seat, kinds) in Vec::from_iter(self.listings.iter().map(by_kind)) {
            for kind in kinds {
                // The ends of a list are where bounds go wrong.
                let picks = [kind.first(), kind.last(), chance::pick(&kind, chance)];
                for &command in picks.into_iter().flatten() {
                    let donor = match chance::pick(&unlisted, chance) {
                        Some(&(_, other)) if chance.below(2) == 0 => other,
                        _ => *chance::pick(&kind, chance).unwrap_or(&command),
                    };
                    let near = self.near_misses(command, donor, chance);
                    sent.extend([command].into_iter().chain(near).map(|it| (seat, it)));
                }
                sent.extend(chance::pick(&seats, chance).map(|&other| (other, kind[0])));
            }
        }
        for (seat, command) in unlisted {
            let awaited = self.game.status().seat().filter(|_| chance.below(4) > 0);
            sent.push((awaited.unwrap_or(seat), command));
        }
        let mut met = HashSet::with_capacity_and_hasher(sent.len(), FixedState::default());
        sent.retain(|&one| met.insert(one));
        sent
    }

    /// The commands among [`near_texts`].
    fn near_misses(
        &mut self,
        command: G::Command,
        donor: G::Command,
        chance: &mut SeededChance,
    ) -> Vec<G::Command> {
        let texts = near_texts(&self.show(&command), &self.show(&donor), chance);
        let rules = G::rules_of(&self.config);
        let parse = |text: &String| G::parse_command(rules, text).ok();
        let parsed = |text| *self.parsed.entry(text).or_insert_with_key(parse);
        texts.into_iter().filter_map(parsed).collect()
    }
}

/// Texts that differ from this one by a word: a number that is one more or less, a word of
/// `donor`'s, or an early end. Most of the last two sorts are no command, and only try the parser.
fn near_texts(text: &str, donor: &str, chance: &mut SeededChance) -> Vec<String> {
    let (words, donor) = (words(text), words(donor));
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
    texts
}

/// Splits at the spaces that are outside quotes.
fn words(text: &str) -> Vec<&str> {
    let words = text.split(outside_quotes(' '));
    words.filter(|word| !word.is_empty()).collect()
}
