//! What each phase of classic Risk asks for, and reading the answers.

use tabletop_kit::talk::typed::plain;
use tabletop_kit::talk::{Page, Reading, Scene, TalkError};
use tabletop_kit::{Message, Seat, msg};

use super::cards;
use crate::classic::{Classic, Command, Deal, Defence, Goal, Phase, SetUp, View};
use crate::odds::{RoundOdds, RoundOutcome};
use crate::talk::grammar::read_territory;
use crate::talk::line::TypedCount;
use crate::talk::names::typed_name;
use crate::talk::rule_set::{Read, check_kinds};
use crate::talk::{commands, look};
use crate::unit_table::MOST_DEFENDERS;
use crate::wording::{count_armies, count_dice, territory_name};
use crate::{Army, Map, RiskView, Territory};

pub(super) fn task(view: &View<'_>, seat: Seat) -> Message {
    let n = view.board().reserve(seat);
    let units = count_armies(n);
    match view.phase() {
        _ if view.must_trade() => msg!("you must `trade` a set"),
        Phase::Draft => msg!("name a free territory to claim, or `auto`"),
        Phase::SetUp if view.rules().settings().set_up == SetUp::AtOnce => {
            msg!("place {units}: `place N NAME`, or `auto`", units)
        }
        Phase::SetUp if view.placeable() > 1 => {
            msg!(
                "name a territory for 1 army, or `place 2 NAME` ({n} left), or `auto`",
                n
            )
        }
        Phase::SetUp => msg!("name a territory for 1 army ({n} left), or `auto`", n),
        Phase::PlaceNeutral { armies: 1 } => {
            msg!("name a territory of the neutral army to give it 1 more, or `auto`")
        }
        Phase::PlaceNeutral { armies } => {
            let units = count_armies(armies);
            msg!(
                "place {units} for the neutral army: `place N NAME`, or `auto`",
                units
            )
        }
        Phase::ChooseCapital => msg!("name one of your territories as your capital, or `auto`"),
        Phase::Attack => msg!("`attack`, `blitz`, `fortify` or `end`"),
        Phase::Defend { .. } => defence_question(view).unwrap_or_default(),
        Phase::MoveIn { from, to, least } => {
            let (to, most) = (territory_name(view.map(), to), view.spare(from, 1).total());
            msg!(
                "move how many into {to}? ({least} to {most})",
                to,
                least,
                most
            )
        }
        Phase::Fortify => msg!("`fortify` again, or `end`"),
        _ => msg!("place {units}: `place N NAME`", units),
    }
}

pub(super) fn implied_verb(view: &View<'_>) -> Option<(&'static str, Message)> {
    view.seat_to_act()?;
    Some(match view.phase() {
        Phase::Attack => return None,
        Phase::Draft => ("claim", msg!("a territory's name")),
        Phase::ChooseCapital => ("capital", msg!("a territory's name")),
        Phase::Defend { .. } => ("defend", msg!("a number of dice")),
        Phase::MoveIn { .. } => ("move-in", msg!("a number")),
        Phase::Fortify => ("fortify", msg!("`fortify 3 YOURS to YOURS`, `end`")),
        _ => ("place", (commands::PLACE.usage)()),
    })
}

/// A word that is a verb only under other settings is left to be the start of a name.
pub(super) fn read(scene: &Scene<'_, Classic>, verb: &str, rest: &str) -> Option<Read<Classic>> {
    let (view, rules) = (&scene.view, scene.rules);
    let territory = |usage: fn() -> Message| read_territory(scene, rest, usage);
    let command = match (verb, view.phase()) {
        _ if commands::asks_for_cards(verb, rest) => {
            let mut page = scene.page_of(|page| cards::show(scene, page));
            look::tell_missions(scene, &mut page);
            return Some(Ok(Reading::Show(page)));
        }
        ("trade", _) => return Some(cards::trade(scene, rest)),
        ("place", Phase::PlaceNeutral { armies }) => {
            return Some(commands::place(scene, armies, rest));
        }
        ("claim", phase) if phase == Phase::Draft || rules.settings().deal == Deal::Draft => {
            territory(|| msg!("`claim TERRITORY`")).map(|territory| Command::Claim { territory })
        }
        ("capital", _) if rules.settings().goal == Goal::Capitals => {
            territory(|| msg!("`capital TERRITORY`"))
                .map(|territory| Command::ChooseCapital { territory })
        }
        ("defend" | "roll", _) if rules.settings().defence == Defence::Choose => {
            let rest = plain(rest);
            let count = if rest.is_empty() { "all" } else { &rest };
            let complaint = msg!("type how many dice defend");
            read_count(count.trim_start_matches("with"), MOST_DEFENDERS, complaint)
                .map(|dice| Command::Defend { dice })
        }
        ("move" | "move-in", Phase::MoveIn { from, .. }) => {
            let (rest, all) = (plain(rest), view.spare(from, 1).total());
            let count = rest.trim_start_matches("in").trim_end_matches(" in");
            let complaint = msg!("first type how many armies move in, or `all`");
            read_count(count, all, complaint).map(|armies| Command::MoveIn { armies })
        }
        _ => return None,
    };
    Some(command.map(Reading::Send))
}

/// The commands whose words come in another order in some languages.
pub(super) fn hint(map: &Map, command: Command) -> Option<Message> {
    let name = |territory| typed_name(map, territory);
    Some(match command {
        Command::Place { territory, armies } => {
            let (units, to) = (count_armies(armies), name(territory));
            msg!("place {units} on {to}", units, to)
        }
        Command::Attack { from, to, armies } => {
            let (from, to, units) = (name(from), name(to), count_armies(armies));
            msg!("attack {to} from {from} with {units}", to, from, units)
        }
        Command::Fortify { from, to, armies } => {
            let (from, to, units) = (name(from), name(to), count_armies(armies));
            msg!("fortify {to} from {from} with {units}", to, from, units)
        }
        Command::Defend { dice } => msg!("defend with {dice}", dice = count_dice(dice)),
        _ => return None,
    })
}

/// Reads a number of armies or dice, where the word `all` stands for `all`.
fn read_count(text: &str, all: u32, complaint: Message) -> Result<u32, TalkError> {
    match TypedCount::read(text.trim_end_matches(['.', '!'])) {
        Some(TypedCount::All) => Ok(all),
        Some(TypedCount::These(units)) => check_kinds::<Classic>(units).map(Army::total),
        None => Err(TalkError::unusable(complaint)),
    }
}

/// Where the attack that the viewer has to answer comes from, where it goes, and its dice.
fn attack_on_viewer(view: &View<'_>) -> Option<(Territory, Territory, u32)> {
    match view.phase() {
        Phase::Defend { from, to, armies } => view.seat_to_act().map(|_| (from, to, armies)),
        _ => None,
    }
}

/// It tells the whole attack and no secret, since it may stand alone on the attacker's screen.
fn defence_question(view: &View<'_>) -> Option<Message> {
    let (from, to, attackers) = attack_on_viewer(view)?;
    let held = |it| {
        let (land, units) = (
            territory_name(view.map(), it),
            count_armies(view.armies(it)),
        );
        msg!("{land} ({units})", land, units)
    };
    Some(msg!(
        "{seat} attacks {to} from {from} with {dice}: defend with {answers}, or `auto`",
        seat = view.seat_in_turn()?,
        to = held(to),
        from = held(from),
        dice = count_dice(attackers),
        answers = Message::any_of((1..=MOST_DEFENDERS).map(|count| format!("`{count}`"))),
    ))
}

/// What each side loses on average in this round, for each number of dice.
pub(super) fn defence_odds(scene: &Scene<'_, Classic>) -> Option<Page> {
    let (view, mut page) = (&scene.view, scene.page());
    let (.., attackers) = attack_on_viewer(view)?;
    for defenders in 1..=MOST_DEFENDERS {
        let [squad, garrison] = [attackers, defenders].map(Army::soldiers);
        let odds = RoundOdds::new(view.unit_table(), squad, garrison).ok()?;
        let mean = |losses: fn(&RoundOutcome) -> Army| {
            format!("{:.2}", odds.mean(|it| losses(it).total().into()))
        };
        page.say(msg!(
            "With {dice} you lose {yours} on average, and the attacker {theirs}.",
            dice = count_dice(defenders),
            yours = mean(RoundOutcome::defender_losses),
            theirs = mean(RoundOutcome::attacker_losses),
        ));
    }
    Some(page)
}
