//! The rules in words, and what can be typed, as the settings make them.

use tabletop_kit::talk::{Guide, Page, Scene};
use tabletop_kit::{Message, Seat, msg};

use crate::Territory;
use crate::classic::{
    CARD_BONUS, Card, Classic, Deal, Defence, FULL_HAND, Fortifying, Goal, LEAST_ARMIES,
    LostTarget, Rules, SetUp, Sets, Symbol, TERRITORIES_PER_ARMY,
};
use crate::talk::guide::{
    HelpLine, assemble, blitz_help, dice, dice_in_short, tell_bonuses, tell_missions,
};
use crate::unit_table::{MOST_ATTACKERS, MOST_DEFENDERS};
use crate::wording::{count_armies, count_cards};

pub(super) fn of(scene: &Scene<'_, Classic>) -> Guide {
    let rules = scene.rules;
    let help = |a: &_, b: &_| help(rules, a, b);
    assemble(scene, introduction(rules), explain, help, verbs(rules))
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
fn help(rules: &Rules, a: &Message, b: &Message) -> Vec<HelpLine> {
    let settings = rules.settings();
    let (has_cards, chooses_dice) = (settings.sets != Sets::None, settings.defence == Defence::Choose);
    let (fortify, end) = match settings.fortifying {
        Fortifying::Free => (msg!("move armies, which ends your attacks"), msg!("end your turn")),
        _ => (msg!("move armies, which ends your turn"), msg!("end your turn without fortifying")),
    };
    let [blitz, blitz_until, odds] = blitz_help(a, b);
    those_in_play([
        (settings.deal == Deal::Draft, (msg!("claim {a}", a), msg!("take a free territory in the draft"))),
        (settings.goal == Goal::Capitals, (msg!("capital {a}", a), msg!("choose your capital, after setting up"))),
        (settings.goal == Goal::Missions, (msg!("mission"), msg!("your mission, and how near you are"))),
        (has_cards, (msg!("cards"), msg!("your hand, and the sets in it"))),
        (has_cards, (msg!("trade [N]"), msg!("trade your set, or set number N; or name 3 cards"))),
        (true, (msg!("place 3 {a}", a), msg!("place armies; or `all` in place of the number"))),
        (true, (msg!("attack {b} from {a}", a, b), msg!("roll one round; add `with 2` for fewer dice"))),
        (true, blitz),
        (true, blitz_until),
        (true, (msg!("3, all"), msg!("after a capture: how many armies move in"))),
        (chooses_dice, (msg!("defend 1, 2"), msg!("when you are attacked: how many dice you roll"))),
        (true, (msg!("fortify 3 {a} to {b}", a, b), fortify)),
        (true, (msg!("end"), end)),
        (true, (msg!("look [{a}]", a), msg!("your territories, or one with its borders"))),
        (true, odds),
    ])
}

fn those_in_play<T>(items: impl IntoIterator<Item = (bool, T)>) -> Vec<T> {
    let items = items.into_iter();
    items
        .filter_map(|(is_in_play, item)| is_in_play.then_some(item))
        .collect()
}

fn introduction(rules: &Rules) -> Message {
    let settings = rules.settings();
    let last_round = |round: u32| {
        msg!(
            "After round {round} the most territories win, then the most armies; else it is a draw.",
            round
        )
    };
    let turn = match settings.fortifying {
        Fortifying::Free => msg!(
            "Each turn you place your armies, attack as you like, and then fortify as you like."
        ),
        _ => msg!("Each turn you place your armies, attack as you like, and may fortify once."),
    };
    let cards =
        msg!("A turn with a capture earns a card, and sets of cards are traded for armies.");
    let sentences = [
        super::teams::goal(rules).or_else(|| Some(goal(rules))),
        settings.last_round.map(last_round),
        Some(turn),
        Some(dice_in_short()),
        (settings.sets != Sets::None).then_some(cards),
    ];
    Message::sentences(sentences.into_iter().flatten())
}

fn goal(rules: &Rules) -> Message {
    let conquest = match rules.neutral() {
        Some(_) => msg!("putting the other seat out"),
        None => msg!("conquering the world"),
    };
    match (rules.settings().goal, rules.settings().capitals_to_take) {
        (Goal::World, _) => msg!("Win by {conquest}.", conquest),
        (Goal::Missions, _) => msg!(
            "Win by fulfilling your secret mission, or by {conquest}.",
            conquest
        ),
        (Goal::Capitals, None) => {
            msg!(
                "Win by holding your own capital and all the others, or by {conquest}.",
                conquest
            )
        }
        (Goal::Capitals, Some(n)) => msg!(
            "Win by holding your own capital and {n} other, or by {conquest}."
                | "Win by holding your own capital and {n} others, or by {conquest}.",
            n,
            conquest
        ),
    }
}

fn explain(rules: &Rules, page: &mut Page) {
    explain_setting_up(rules, page);
    page.say(msg!(
        "You get an army for every {each} territories, but at least {least}, and a bonus for each \
         whole region.",
        each = TERRITORIES_PER_ARMY,
        least = LEAST_ARMIES
    ));
    let (map, bonus) = (rules.map(), |region| rules.region_bonus(region));
    tell_bonuses(map, bonus, page);
    if map.regions().any(|region| bonus(region) < 0) {
        page.say(msg!(
            "A negative bonus never leaves you fewer than {least}.",
            least = LEAST_ARMIES
        ));
    }
    explain_cards(rules, page);
    explain_battles(rules, page);
    explain_goal(rules, page);
    super::teams::explain(rules, page);
}

fn explain_setting_up(rules: &Rules, page: &mut Page) {
    let deal = match rules.settings().deal {
        Deal::All => msg!("The territories are dealt."),
        Deal::Draft => msg!("The seats claim the territories in turn."),
    };
    let armies = count_armies(rules.starting_units());
    let supply = msg!(
        "Each side starts with {armies}, of which each territory takes one.",
        armies
    );
    let placing = match (rules.settings().set_up, rules.neutral().is_some()) {
        (SetUp::InTurn, false) => msg!("The seats place the rest one at a time, in turn."),
        (SetUp::InTurn, true) => {
            msg!("In turn, a seat places two of its own and then a neutral one.")
        }
        (SetUp::AtOnce, false) => msg!("Each seat places the rest in one go."),
        (SetUp::AtOnce, true) => {
            msg!("Each seat places its own in one go, then half the neutral ones.")
        }
        (SetUp::Random, _) => msg!("Chance places the rest."),
    };
    page.say(Message::sentences([deal, supply, placing]));
    if rules.neutral().is_some() {
        page.say(msg!(
            "The neutral army holds a share of the territories. It never has a turn and is never \
             reinforced, but it defends. Taking its territory counts as a capture."
        ));
    }
}

pub(super) fn a_set() -> Message {
    msg!("three alike, one of each, or any two with a wild card")
}

fn explain_cards(rules: &Rules, page: &mut Page) {
    let values = match rules.settings().sets {
        Sets::None => return page.say(msg!("There are no cards to draw or trade.")),
        Sets::Fixed => msg!(
            "{values} (a wild card counts as what pays most)",
            values = fixed_values()
        ),
        sets => series(|traded| sets.value(traded, [Card::Wild; 3])),
    };
    let deck = &rules.settings().deck;
    page.say(msg!(
        "The deck has {cards}, {wild} of them wild. A set of cards is {set}. You may trade at the \
         start of your turn, and with {full} cards you must. Sets are worth {values}. Once a turn, a \
         traded card that shows a territory of yours puts {bonus} more there. A seat that you put \
         out gives you its cards.",
        cards = count_cards(deck.cards(rules.map()).count() as u32),
        wild = deck.wild_cards(),
        set = a_set(),
        full = FULL_HAND,
        values,
        bonus = CARD_BONUS,
    ));
}

/// What each kind of set brings, where the cards decide.
pub(super) fn fixed_values() -> Message {
    let card = |symbol| Card::new(Territory::FIRST, symbol);
    let value = |symbols: [Symbol; 3]| Sets::Fixed.value(0, symbols.map(card));
    let alike = Symbol::ALL.map(|symbol| msg!("{n} for {symbol}", n = value([symbol; 3]), symbol));
    let mixed = msg!("{n} for one of each", n = value(Symbol::ALL));
    Message::all_of(alike.into_iter().chain([mixed]))
}

/// The values of the first sets, up to where each brings the same more than the last.
fn series(value: impl Fn(u32) -> u32) -> Message {
    const FAR: u32 = 20;
    let step = |set| value(set + 1) - value(set);
    let last = (0..FAR)
        .rfind(|&set| step(set) != step(FAR))
        .map_or(0, |set| set + 1);
    let first = Message::list((0..=last).map(&value));
    msg!("{first} and then {n} more each", first, n = step(FAR))
}

fn explain_battles(rules: &Rules, page: &mut Page) {
    let sides = msg!(
        "1 to {attackers} armies attack, one staying behind, and up to {defenders} defend.",
        attackers = MOST_ATTACKERS,
        defenders = MOST_DEFENDERS
    );
    let choice = (rules.settings().defence == Defence::Choose).then(|| {
        msg!("The defender chooses how many once the attacker has, and odds count on the most.")
    });
    let capture = msg!("After a capture, move in at least as many as rolled.");
    let reach = match rules.settings().fortifying {
        Fortifying::Adjacent => msg!("Fortifying moves armies across one border."),
        Fortifying::Chain => msg!("Fortifying moves armies along any chain of your territories."),
        Fortifying::Free => msg!(
            "Fortifying moves armies across one border, any number of times, and the first ends \
             your attacks."
        ),
    };
    let sentences = [sides].into_iter().chain(choice);
    page.say(Message::sentences(sentences.chain([
        dice(),
        capture,
        reach,
    ])));
}

fn explain_goal(rules: &Rules, page: &mut Page) {
    match rules.settings().goal {
        Goal::World => {}
        Goal::Capitals => page.say(msg!(
            "After setting up, each seat chooses a capital in secret. Then all are shown, with a \
             star, and their cards leave the deck. Losing your capital does not put you out."
        )),
        Goal::Missions => {
            let win = msg!(
                "A mission wins as soon as it is fulfilled in your own turn, and no card is dealt twice."
            );
            let lost = match rules.settings().lost_target {
                LostTarget::Fallback => msg!(
                    "If another seat destroys your target, you have to hold the territories that your card says."
                ),
                LostTarget::Wins => msg!(
                    "If another seat destroys your target, you win at once, whatever else your card says."
                ),
            };
            page.say(Message::sentences([win, lost]));
            let missions = Seat::all(rules.seat_count()).flat_map(|seat| rules.missions_for(seat));
            tell_missions(rules.map(), missions, page);
        }
    }
}
