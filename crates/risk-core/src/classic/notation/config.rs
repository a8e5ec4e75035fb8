//! The settings in a record. Those after `fortifying` have a line only where they are not the default.

use std::fmt::{self, Write};

use tabletop_kit::text::{Lines, ParseError, Words};

use super::SYMBOLS;
use crate::Map;
use crate::classic::{
    Card, ConfigBuilder, Deal, Deck, Defence, Fortifying, Goal, LostTarget, MissionDeck, SetUp,
    Sets,
};
use crate::notation::{
    keyword, read_count, read_count_after, read_flag, read_seat_count, write_flag,
};

type Keywords<T> = &'static [(&'static str, T)];

const DEALS: Keywords<Deal> = &[("all", Deal::All), ("draft", Deal::Draft)];
const FORTIFYING: Keywords<Fortifying> = &[
    ("adjacent", Fortifying::Adjacent),
    ("chain", Fortifying::Chain),
    ("free", Fortifying::Free),
];
const GOALS: Keywords<Goal> = &[
    ("world", Goal::World),
    ("missions", Goal::Missions),
    ("capitals", Goal::Capitals),
];
const LOST_TARGETS: Keywords<LostTarget> = &[
    ("fallback", LostTarget::Fallback),
    ("wins", LostTarget::Wins),
];
const DEFENCES: Keywords<Defence> = &[("most", Defence::Most), ("choose", Defence::Choose)];
const SETS: Keywords<Sets> = &[
    ("rising", Sets::Rising),
    ("by-one", Sets::ByOne),
    ("fixed", Sets::Fixed),
    ("none", Sets::None),
];
const SET_UPS: Keywords<SetUp> = &[
    ("in-turn", SetUp::InTurn),
    ("at-once", SetUp::AtOnce),
    ("random", SetUp::Random),
];
/// Whether a deck's cards are listed.
const DECKS: Keywords<bool> = &[("one-each", false), ("custom", true)];

pub(super) fn write(given: &ConfigBuilder, out: &mut dyn Write) -> fmt::Result {
    writeln!(out, "seats {}", given.seats)?;
    writeln!(out, "deal {}", keyword(DEALS, given.deal))?;
    writeln!(out, "fortifying {}", keyword(FORTIFYING, given.fortifying))?;
    write_choice("goal", GOALS, given.goal, out)?;
    write_choice("lost-target", LOST_TARGETS, given.lost_target, out)?;
    write_number("capitals-to-take", given.capitals_to_take, out)?;
    write_flag("neutral", given.neutral, out)?;
    write_choice("defence", DEFENCES, given.defence, out)?;
    write_choice("sets", SETS, given.sets, out)?;
    write_choice("set-up", SET_UPS, given.set_up, out)?;
    write_number("starting-armies", given.starting_armies, out)?;
    write_number("last-round", given.last_round, out)?;
    if let Some(missions) = &given.missions {
        missions.write_lines(out)?;
    }
    given.map.write_lines(out)?;
    write_deck(&given.deck, &given.map, out)
}

pub(super) fn read(lines: &mut Lines<'_>) -> Result<ConfigBuilder, ParseError> {
    let given = ConfigBuilder {
        seats: lines.required("seats", read_seat_count)?,
        deal: lines.required("deal", |words| words.choice(DEALS))?,
        fortifying: lines.required("fortifying", |words| words.choice(FORTIFYING))?,
        goal: read_choice("goal", GOALS, lines)?,
        lost_target: read_choice("lost-target", LOST_TARGETS, lines)?,
        capitals_to_take: lines.optional("capitals-to-take", read_count)?,
        neutral: read_flag("neutral", lines)?,
        defence: read_choice("defence", DEFENCES, lines)?,
        sets: read_choice("sets", SETS, lines)?,
        set_up: read_choice("set-up", SET_UPS, lines)?,
        starting_armies: lines.optional("starting-armies", read_count)?,
        last_round: lines.optional("last-round", read_count)?,
        missions: Some(MissionDeck::read_lines(lines)?).filter(|deck| !deck.cards().is_empty()),
        map: Map::read_lines(lines)?,
        deck: Deck::default(),
    };
    let deck = read_deck(&given.map, lines)?;
    Ok(given.deck(deck))
}

fn write_choice<T: Default + PartialEq>(
    key: &str,
    keywords: &[(&'static str, T)],
    value: T,
    out: &mut dyn Write,
) -> fmt::Result {
    if value == T::default() {
        return Ok(());
    }
    writeln!(out, "{key} {}", keyword(keywords, value))
}

fn read_choice<T: Copy + Default>(
    key: &str,
    keywords: &[(&str, T)],
    lines: &mut Lines<'_>,
) -> Result<T, ParseError> {
    Ok(lines
        .optional(key, |words| words.choice(keywords))?
        .unwrap_or_default())
}

pub(super) fn write_number(key: &str, number: Option<u32>, out: &mut dyn Write) -> fmt::Result {
    number.map_or(Ok(()), |number| writeln!(out, "{key} {number}"))
}

fn write_deck(deck: &Deck, map: &Map, out: &mut dyn Write) -> fmt::Result {
    if *deck == Deck::default() {
        return Ok(());
    }
    let kind = keyword(DECKS, deck.listed().is_some());
    writeln!(out, "deck {kind} wild {}", deck.wild_cards())?;
    let cards = deck.listed().into_iter().flatten();
    for (territory, symbol) in cards.filter_map(|card| card.territory().zip(card.symbol())) {
        writeln!(out, "card {} {symbol}", map.show_territory(territory))?;
    }
    Ok(())
}

fn read_deck(map: &Map, lines: &mut Lines<'_>) -> Result<Deck, ParseError> {
    let heading =
        |words: &mut Words<'_>| Ok((words.choice(DECKS)?, read_count_after("wild", words)?));
    let card = |words: &mut Words<'_>| {
        Ok(Card::new(
            map.read_territory(words)?,
            words.choice(SYMBOLS)?,
        ))
    };
    Ok(match lines.optional("deck", heading)? {
        None => Deck::default(),
        Some((false, wild)) => Deck::default().with_wild_cards(wild),
        Some((true, wild)) => Deck::from_iter(lines.repeated("card", card)?).with_wild_cards(wild),
    })
}
