//! The commands that both rule sets have, as people type them.

use std::sync::Mutex;

use tabletop_kit::talk::typed::{plain, verb_and_rest};
use tabletop_kit::talk::{Reading, Scene, TalkError};
use tabletop_kit::{Message, Seat, msg};

use super::grammar::{Forms, Parts};
use super::line::{MOST_WORDS, TypedCount};
use super::look;
use super::rule_set::{Read, RiskRuleSet, check_kinds};
use crate::unit_table::MOST_ATTACKERS;
use crate::wording::territory_name;
use crate::{Army, Blitz, RiskView, Territory, Unit};

pub(super) const PLACE: Forms<'_> = Forms {
    orders: &["N on|in|at|to? B", "on|in|at? B", "on|in|at|to? B with? N"],
    ending: None,
    usage: || msg!("`place 3 TERRITORY`"),
};
const ATTACK: Forms<'_> = Forms {
    orders: &[
        "B from A",
        "B from A with? N",
        "B with N from A",
        "from? A to? B",
        "from? A to? B with? N",
        "B",
        "B with? N",
        "from? A with N to? B",
        "with N from? A to? B",
        "with N to? B",
        "on|in|at|with A to? B",
        "to B",
        "to B from A",
    ],
    ending: None,
    usage: || msg!("`attack TARGET from YOURS`"),
};
pub(super) const BLITZ: Forms<'_> = Forms {
    ending: Some("until F are|is? left|remain?"),
    usage: || msg!("`blitz TARGET from YOURS`, and perhaps `until 3`"),
    ..ATTACK
};
const MOVE: Forms<'_> = Forms {
    orders: &[
        "N from? A to|into? B",
        "from? A to|into? B",
        "from? A to|into? B with? N",
        "B from A",
        "B from A with? N",
        "N to|into B from A",
        "from? A N to|into B",
        "N to|into B",
        "to|into B from A with? N",
    ],
    ending: None,
    usage: || msg!("`move 3 from TERRITORY to TERRITORY`"),
};

/// What a rule set adds to the commands that both have.
pub(super) struct OwnVerbs<G: RiskRuleSet> {
    /// All its verbs, shared ones too, for telling a misspelt one.
    pub(super) all: Vec<&'static str>,
    /// The verb that can be left out now, and a description of a line that would do.
    pub(super) implied: Option<(&'static str, Message)>,
    /// Reads what follows a verb, if it is one of the rule set's own.
    pub(super) read: fn(&Scene<'_, G>, &str, &str) -> Option<Read<G>>,
}

pub(super) fn read<G: RiskRuleSet>(
    scene: &Scene<'_, G>,
    seat: Seat,
    line: &str,
    own: &OwnVerbs<G>,
) -> Read<G> {
    let read_verb = |verb: &str, rest: &str| {
        let verb = verb.trim_end_matches(['.', '!']);
        (own.read)(scene, verb, rest).or_else(|| read_shared(scene, seat, verb, rest))
    };
    let (verb, rest) = verb_and_rest(line);
    if let Some(reading) = read_verb(&verb, rest) {
        return reading;
    }
    let (implied, example) = match own.implied.clone() {
        Some((verb, example)) => (read_verb(verb, line), example),
        None => (None, msg!("`attack TARGET from YOURS`, `end`")),
    };
    if let Some(Ok(reading)) = implied {
        return Ok(reading);
    }
    // Many languages put the verb later, as in `from Peru attack Brazil`.
    let words = Vec::from_iter(line.split_whitespace());
    let read_at = |at: usize| {
        let others = [&words[..at], &words[at + 1..]].concat();
        read_verb(&plain(words[at]), &others.join(" "))
    };
    if let Some(reading) = (1..words.len().min(MOST_WORDS)).find_map(read_at) {
        return reading;
    }
    match TalkError::not_a_command(line, &own.all, example) {
        // A line that fails, and starts much like a verb, was meant to start with that verb.
        misspelt @ TalkError::MisspeltVerb { .. } => Err(misspelt),
        complaint => implied.unwrap_or(Err(complaint)),
    }
}

/// Whether a line asks to see the viewer's cards and mission.
pub(super) fn asks_for_cards(verb: &str, rest: &str) -> bool {
    matches!(verb, "cards" | "hand" | "mission") && rest.is_empty()
}

/// Reads what follows a verb, if it is one that both rule sets have.
fn read_shared<G: RiskRuleSet>(
    scene: &Scene<'_, G>,
    seat: Seat,
    verb: &str,
    rest: &str,
) -> Option<Read<G>> {
    let is_just_the_turn = || {
        let rest = plain(rest);
        matches!(rest.trim_end_matches(['.', '!']), "" | "turn" | "my turn")
    };
    Some(match verb {
        "place" => place(scene, scene.view.board().reserve(seat), rest),
        "attack" => attack(scene, rest),
        "blitz" => blitz(scene, rest),
        "move" | "fortify" => move_units(scene, rest),
        "end" | "done" | "pass" if is_just_the_turn() => Ok(Reading::Send(G::View::END_TURN)),
        "look" | "units" => look::look(scene, rest).map(Reading::Show),
        _ => return None,
    })
}

/// Reads what follows `place`, where `all` stands for so many soldiers.
pub(super) fn place<G: RiskRuleSet>(scene: &Scene<'_, G>, all: u32, text: &str) -> Read<G> {
    let parts = PLACE.read(scene, text)?;
    let units = check_kinds::<G>(parts.units(Army::soldiers(all), Army::soldiers(1)))?;
    Ok(Reading::Send(G::View::place(parts.to()?, units)))
}

fn attack<G: RiskRuleSet>(scene: &Scene<'_, G>, text: &str) -> Read<G> {
    let view = &scene.view;
    let parts = ATTACK.read(scene, text)?;
    let (from, to) = route(scene, &parts)?;
    let order = view.unit_table().strongest_first();
    let strongest = spare_or_anyone(view, from).take(MOST_ATTACKERS, order);
    let squad = check_kinds::<G>(parts.units(strongest, strongest))?;
    Ok(Reading::Send(G::View::attack(from, to, squad)))
}

fn blitz<G: RiskRuleSet>(scene: &Scene<'_, G>, text: &str) -> Read<G> {
    let parts = BLITZ.read(scene, text)?;
    if let Some(TypedCount::These(_)) = parts.amount {
        return Err(TalkError::unusable(msg!(
            "a blitz sends every unit that can go: to keep some, add `until` and their number"
        )));
    }
    let (from, to) = route(scene, &parts)?;
    let mut blitz = Blitz::new(from, to).until(parts.floor.unwrap_or(1));
    let Some(first) = blitz.next(&scene.view) else {
        let refusal = blitz
            .check(&scene.view)
            .err()
            .map(|why| scene.message(&why));
        return Err(TalkError::unusable(refusal.unwrap_or_default()));
    };
    // All that changes in a blitz is the plan that it keeps, which clones of a table can share.
    let blitz = Mutex::new(blitz);
    let next = move |view: &G::View<'_>| blitz.lock().ok()?.next(view);
    Ok(Reading::Repeat(first, Box::new(next)))
}

fn move_units<G: RiskRuleSet>(scene: &Scene<'_, G>, text: &str) -> Read<G> {
    let parts = MOVE.read(scene, text)?;
    let (from, to) = route(scene, &parts)?;
    let spare = spare_or_anyone(&scene.view, from);
    let units = check_kinds::<G>(parts.units(spare, spare))?;
    Ok(Reading::Send(G::View::move_units(from, to, units)))
}

/// The units that can leave, or else one that cannot, so that the rules say why not.
fn spare_or_anyone(view: &impl RiskView, from: Territory) -> Army {
    let candidates = [view.spare(from, 1), view.army(from).take(1, Unit::ALL)];
    let found = candidates.into_iter().find(|units| !units.is_empty());
    found.unwrap_or(Army::soldiers(1))
}

/// Where units leave and where they go. If only the second was named, the first is the one
/// territory of the viewer's that has units to send there.
pub(super) fn route<G: RiskRuleSet>(
    scene: &Scene<'_, G>,
    parts: &Parts,
) -> Result<(Territory, Territory), TalkError> {
    let (view, map, to) = (&scene.view, scene.view.map(), parts.to()?);
    if let Some(from) = parts.territories[0] {
        return Ok((from, to));
    }
    let approaches = map.approaches(to).iter().copied();
    let own: Vec<_> = approaches.filter(|&it| look::is_own(view, it)).collect();
    let able_above = |floor| {
        let is_able = |&from: &_| !view.spare(from, floor).is_empty();
        Some(Vec::from_iter(own.iter().copied().filter(is_able))).filter(|able| !able.is_empty())
    };
    let able = able_above(parts.floor.unwrap_or(1)).or_else(|| able_above(1));
    // With none that is able, the rules say what is lacking.
    match (able.as_deref(), &own[..]) {
        (Some(&[from]), _) | (None, &[from, ..]) => Ok((from, to)),
        (None, []) => Err(TalkError::unusable(msg!(
            "no border leads to {to} from a territory of yours",
            to = territory_name(map, to)
        ))),
        (Some(able), _) => {
            let names = able.iter().map(|&from| territory_name(map, from));
            let names = Message::any_of(Message::first_of(names, 8));
            Err(TalkError::unusable(msg!(
                "say where from: add `from` and {names}",
                names
            )))
        }
    }
}
