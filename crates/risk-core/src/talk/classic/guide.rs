//! The rules in words, and what can be typed, as the settings make them.

use tabletop_kit::Seat;
use tabletop_kit::talk::words::{all_of, counted};
use tabletop_kit::talk::{Guide, Page};

use crate::Territory;
use crate::classic::{
    CARD_BONUS, Card, Deal, Defence, FULL_HAND, Fortifying, Goal, LEAST_ARMIES, LostTarget, Rules,
    SetUp, Sets, Symbol, TERRITORIES_PER_ARMY,
};
use crate::talk::guide::{
    BLITZ_HELP, DICE, DICE_IN_SHORT, HelpLine, ODDS_HELP, assemble, tell_bonuses, tell_missions,
};
use crate::unit_table::{MOST_ATTACKERS, MOST_DEFENDERS};

pub(super) const A_SET: &str = "three alike, one of each, or any two with a wild card";

pub(super) fn of(rules: &Rules) -> Guide {
    let explanation = Page::of(|page| explain(rules, page));
    assemble(
        rules.map(),
        introduction(rules),
        explanation,
        &help(rules),
        verbs(rules),
    )
}

pub(super) fn verbs(rules: &Rules) -> Vec<&'static str> {
    let settings = rules.settings();
    those_in_play([
        (true, "attack"),
        (true, "blitz"),
        (settings.goal == Goal::Capitals, "capital"),
        (true, "cards"),
        (settings.deal == Deal::Draft, "claim"),
        (settings.defence == Defence::Choose, "defend"),
        (true, "end"),
        (true, "fortify"),
        (true, "look"),
        (true, "move-in"),
        (true, "place"),
        (settings.sets != Sets::None, "trade"),
    ])
}

#[rustfmt::skip]
fn help(rules: &Rules) -> Vec<HelpLine> {
    let settings = rules.settings();
    let (has_cards, chooses_dice) = (settings.sets != Sets::None, settings.defence == Defence::Choose);
    let (fortify, end) = match settings.fortifying {
        Fortifying::Free => ("move armies, which ends your attacks", "end your turn"),
        _ => ("move armies, which ends your turn", "end your turn without fortifying"),
    };
    those_in_play([
        (settings.deal == Deal::Draft, ("claim {A}", "take a free territory in the draft")),
        (settings.goal == Goal::Capitals, ("capital {A}", "choose your capital, after setting up")),
        (settings.goal == Goal::Missions, ("mission", "your mission, and how near you are")),
        (has_cards, ("cards", "your hand, and the sets in it")),
        (has_cards, ("trade [N]", "trade your set, or set number N; or name 3 cards")),
        (true, ("place 3 {A}", "place armies; or `all` in place of the number")),
        (true, ("attack {B} from {A}", "roll one round; add `with 2` for fewer dice")),
        (true, BLITZ_HELP[0]),
        (true, BLITZ_HELP[1]),
        (true, ("3, all", "after a capture: how many armies move in")),
        (chooses_dice, ("defend 1, 2", "when you are attacked: how many dice you roll")),
        (true, ("fortify 3 {A} to {B}", fortify)),
        (true, ("end", end)),
        (true, ("look [{A}]", "your territories, or one with its borders")),
        (true, ODDS_HELP),
    ])
}

fn those_in_play<T>(items: impl IntoIterator<Item = (bool, T)>) -> Vec<T> {
    let items = items.into_iter();
    items
        .filter_map(|(is_in_play, item)| is_in_play.then_some(item))
        .collect()
}

pub(super) fn armies(count: u32) -> String {
    counted(count, "army", "armies")
}

fn introduction(rules: &Rules) -> String {
    let (trade, card) = match rules.settings().sets {
        Sets::None => ("", ""),
        _ => (
            "may trade cards, then you ",
            " A turn with a capture earns a card.",
        ),
    };
    let fortify = match rules.settings().fortifying {
        Fortifying::Free => "then fortify as you like",
        _ => "may fortify once",
    };
    format!(
        "Win by {}.{} Each turn you {trade}place your armies, attack as you like, and {fortify}. \
         {DICE_IN_SHORT}{card}",
        goal(rules),
        rules
            .settings()
            .last_round
            .map(last_round)
            .unwrap_or_default(),
    )
}

fn goal(rules: &Rules) -> String {
    let outlast = match rules.neutral() {
        Some(_) => "putting the other seat out",
        None => "conquering the world",
    };
    let capitals = match rules.settings().capitals_to_take {
        Some(count) => counted(count, "other", "others"),
        None => "all the others".into(),
    };
    match rules.settings().goal {
        Goal::World => outlast.into(),
        Goal::Missions => format!("fulfilling your secret mission, or by {outlast}"),
        Goal::Capitals => format!("holding your own capital and {capitals}, or by {outlast}"),
    }
}

fn last_round(round: u32) -> String {
    format!(
        " After round {round} the most territories win, then the most armies; else it is a draw."
    )
}

fn explain(rules: &Rules, page: &mut Page) {
    explain_setting_up(rules, page);
    page.say(format!(
        "You get an army for every {TERRITORIES_PER_ARMY} territories, but at least \
         {LEAST_ARMIES}, and a bonus for each whole region."
    ));
    tell_bonuses(rules.map(), |region| rules.region_bonus(region), page);
    if rules
        .map()
        .regions()
        .any(|region| rules.region_bonus(region) < 0)
    {
        page.say(format!(
            "A negative bonus never leaves you fewer than {LEAST_ARMIES}."
        ));
    }
    explain_cards(rules, page);
    explain_battles(rules, page);
    explain_goal(rules, page);
}

fn explain_setting_up(rules: &Rules, page: &mut Page) {
    let deal = match rules.settings().deal {
        Deal::All => "The territories are dealt",
        Deal::Draft => "The seats claim the territories in turn",
    };
    let placing = match (rules.settings().set_up, rules.neutral()) {
        (SetUp::InTurn, None) => "The seats place the rest one at a time, in turn",
        (SetUp::InTurn, Some(_)) => "In turn, a seat places two of its own and then a neutral one",
        (SetUp::AtOnce, None) => "Each seat places the rest in one go",
        (SetUp::AtOnce, Some(_)) => {
            "Each seat places its own in one go, then half the neutral ones"
        }
        (SetUp::Random, _) => "Chance places the rest",
    };
    let total = armies(rules.starting_units());
    page.say(format!(
        "{deal}. Each side starts with {total}, of which each territory takes one. {placing}."
    ));
    if rules.neutral().is_some() {
        page.say(
            "A neutral side, marked n, holds a share of the territories. It never has a turn and is \
             never reinforced, but it defends. Taking its territory counts as a capture.",
        );
    }
}

fn explain_cards(rules: &Rules, page: &mut Page) {
    let worth = match rules.settings().sets {
        Sets::None => return page.say("There are no cards to draw or trade."),
        Sets::Fixed => format!("{} (a wild card counts as what pays most)", fixed_values()),
        sets => series(|traded| sets.value(traded, [Card::Wild; 3])),
    };
    let (deck, wild) = (
        rules.settings().deck.cards(rules.map()).count(),
        rules.settings().deck.wild_cards(),
    );
    page.say(format!(
        "The deck has {}, {wild} of them wild. A set of cards is {A_SET}. Sets are worth {worth}, \
         and once a turn the first card named that shows a territory of yours puts {CARD_BONUS} \
         more there. With {FULL_HAND} cards you must trade. A seat that you put out gives you its cards.",
        counted(deck, "card", "cards"),
    ));
}

/// What each kind of set brings, where the cards decide.
pub(super) fn fixed_values() -> String {
    let card = |symbol| Card::new(Territory::FIRST, symbol);
    let value = |symbols: [Symbol; 3]| Sets::Fixed.value(0, symbols.map(card));
    let alike = Symbol::ALL.map(|symbol| format!("{} for {symbol}", value([symbol; 3])));
    all_of(
        alike
            .into_iter()
            .chain([format!("{} for one of each", value(Symbol::ALL))]),
    )
}

/// The values of the first sets, up to where each brings the same more than the last.
fn series(value: impl Fn(u32) -> u32) -> String {
    const FAR: u32 = 20;
    let step = |set| value(set + 1) - value(set);
    let last = (0..FAR)
        .rfind(|&set| step(set) != step(FAR))
        .map_or(0, |set| set + 1);
    let first = Vec::from_iter((0..=last).map(|set| value(set).to_string()));
    format!("{} and then {} more each", first.join(", "), step(FAR))
}

fn explain_battles(rules: &Rules, page: &mut Page) {
    let choice = match rules.settings().defence {
        Defence::Most => "",
        Defence::Choose => {
            " The defender chooses how many once the attacker has, and odds count on the most."
        }
    };
    let reach = match rules.settings().fortifying {
        Fortifying::Adjacent => "across one border",
        Fortifying::Chain => "along any chain of your territories",
        Fortifying::Free => {
            "across one border, any number of times, and the first ends your attacks"
        }
    };
    page.say(format!(
        "1 to {MOST_ATTACKERS} armies attack, one staying behind, and up to {MOST_DEFENDERS} defend.{choice} \
         {DICE} After a capture, move in at least as many as rolled. Fortifying moves armies {reach}."
    ));
}

fn explain_goal(rules: &Rules, page: &mut Page) {
    match rules.settings().goal {
        Goal::World => {}
        Goal::Capitals => page.say(
            "After setting up, each seat chooses a capital in secret. Then all are shown, marked *, \
             and their cards leave the deck. Losing your capital does not put you out.",
        ),
        Goal::Missions => {
            let lost = match rules.settings().lost_target {
                LostTarget::Fallback => "you have to hold the territories that your card says",
                LostTarget::Wins => "you win at once, whatever else your card says",
            };
            page.say(format!(
                "A mission wins as soon as it is fulfilled in your own turn, and no card is dealt \
                 twice. If another seat destroys your target, {lost}."
            ));
            let missions = Seat::all(rules.seat_count()).flat_map(|seat| rules.missions_for(seat));
            tell_missions(rules.map(), missions, page);
        }
    }
}
