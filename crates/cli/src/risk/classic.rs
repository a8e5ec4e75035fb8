//! The boxed game of Risk.

use anyhow::{Result, bail, ensure};
use risk_core::classic::{
    Card, Cards, Classic, Command, Event, Fortifying, Phase, Rules, View, attack_until_it_falls,
};
use risk_core::{Army, Board, Map, Region, Territory, Unit, UnitTable};
use tabletop_kit::Seat;

use super::amount::Amount;
use super::grammar::{self, ATTACK, CLAIM, MOVE, PLACE};
use super::news::{self, Deed};
use super::survey::{self, Survey};
use super::{HOW_TO_TYPE, is_just_the_turn, odds, without_verb};
use crate::front::{Cue, Front, News, Order, Scene};
use crate::page::Page;
use crate::typed::{not_understood, plain, verb_and_rest};
use crate::words::{all_of, counted};

impl Front for Classic {
    const TITLE: &str = "Risk";
    const OPPONENT: &str = "planner";
    const SPARRING_PARTNER: &str = "rush";
    const HELP: &[(&str, &str)] = &[
        ("claim peru", "take a free territory in the draft"),
        (
            "trade [N]",
            "trade your set, or set number N; or name 3 cards",
        ),
        ("place 3 peru", "place armies; or `place all peru`"),
        (
            "attack brazil from peru",
            "roll one round; add `with 2` for fewer dice",
        ),
        (
            "blitz brazil from peru",
            "attack until it falls or you run out",
        ),
        ("3, all", "after a capture: how many armies move in"),
        (
            "fortify 3 peru to brazil",
            "move armies, which ends your turn",
        ),
        ("end", "end your turn without fortifying"),
        ("look [peru]", "your territories, or one with its borders"),
        ("odds brazil from peru", "the chances of one battle"),
    ];
    const VERBS: &[&str] = &[
        "attack", "blitz", "claim", "end", "fortify", "look", "move-in", "place", "trade",
    ];
    const IS_BATTLE: Option<fn(&Event) -> bool> =
        Some(|event| matches!(event, Event::Fought { .. }));

    fn introduce(_: &Rules, page: &mut Page) {
        page.say(
            "Win by conquering the world. Each turn you may trade cards, then you place your armies, \
             attack as you like, and may fortify once. In a battle the highest dice meet, and a tie \
             goes to the defender. A turn with a capture earns a card.",
        );
        page.say(HOW_TO_TYPE);
    }

    fn explain(rules: &Rules, page: &mut Page) {
        page.say("You get an army for every 3 territories, but at least 3, and a bonus for each whole region.");
        survey::tell_bonuses(rules.map(), |region| rules.region_bonus(region), page);
        page.say(
            "A set of cards is three alike, one of each, or any two with a wild card. Sets are worth \
             4, 6, 8, 10, 12, 15 and then 5 more each, and a card of your own territory puts 2 more \
             there. With five cards you must trade. A seat that you put out gives you its cards.",
        );
        let reach = match rules.fortifying() {
            Fortifying::Chain => "along any chain of your territories",
            _ => "across one border",
        };
        page.say(format!(
            "1 to 3 armies attack, one staying behind, and up to 2 defend. Highest meets highest and \
             second meets second; the lower roll is destroyed. After a capture, move in at least as \
             many as rolled. Fortifying moves armies {reach}."
        ));
    }

    fn names(rules: &Rules) -> Vec<String> {
        survey::names(rules.map())
    }

    /// Nobody has a card while setting up, when the seats change with every army.
    fn is_private(view: &View<'_>) -> bool {
        view.turn() > 0
    }

    fn phase(view: &View<'_>) -> &'static str {
        match view.phase() {
            Phase::Draft => "draft",
            Phase::Attack | Phase::MoveIn { .. } => "attack",
            _ => "place",
        }
    }

    fn draw(scene: &Scene<'_, Self>, page: &mut Page) {
        let view = &scene.view;
        let cards = |seat| match view.hand_size(seat) {
            0 => String::new(),
            size => format!(", {}", counted(size, "card", "cards")),
        };
        survey::draw(scene, view, cards, page);
        if let Some(hand) = view.hand().filter(|hand| !hand.is_empty()) {
            page.say(format!(
                "Your cards: {}.",
                all_of(hand.iter().map(|card| scene.show(&card)))
            ));
        }
    }

    fn redraws(scene: &Scene<'_, Self>, cue: Cue) -> bool {
        let is_fighting = matches!(scene.latest_events().next(), Some(Event::Fought { .. }))
            || matches!(scene.view.phase(), Phase::MoveIn { .. });
        survey::redraws(&scene.view, cue, is_fighting)
    }

    fn tell(scene: &Scene<'_, Self>, news: &News<'_, Self>, page: &mut Page) {
        let deed = |event: &Event| match *event {
            Event::TurnStarted { turn, .. } => Deed::TurnStarted(turn),
            Event::Claimed { seat, territory } => Deed::Claimed(seat, territory),
            Event::Placed {
                seat,
                territory,
                armies,
            }
            | Event::CardBonusPlaced {
                seat,
                territory,
                armies,
            } => Deed::Placed(seat, territory, Army::soldiers(armies)),
            Event::Fought {
                seat,
                from,
                to,
                round,
                ..
            } => Deed::Fought(seat, from, to, round),
            Event::Captured {
                seat,
                territory,
                loser,
            } => Deed::Captured(seat, territory, Some(loser)),
            Event::MovedIn { seat, .. } | Event::Fortified { seat, .. } => Deed::Moved(seat),
            Event::CardDrawn { seat } if !scene.is_viewer(seat) => Deed::Routine,
            Event::TurnEnded { .. } | Event::DeckRefilled { .. } => Deed::Routine,
            Event::Reinforced { seat, .. } if scene.is_viewer(seat) => Deed::Notable,
            Event::Traded { .. }
            | Event::CardReceived { .. }
            | Event::CardsTaken { .. }
            | Event::Eliminated { .. }
            | Event::Resigned { .. } => Deed::Notable,
            _ => Deed::Shown,
        };
        news::tell(scene, &scene.view, news, news.before.turn(), deed, page);
    }

    fn brief(scene: &Scene<'_, Self>, _: Seat, page: &mut Page) {
        let view = &scene.view;
        match (view.phase(), scene.latest_events().next()) {
            (Phase::Attack, Some(Event::Fought { from, to, .. })) => {
                survey::tell_front(view, from, to, page)
            }
            (Phase::Attack, _) => survey::tell_spare(view, page),
            _ if view.may_trade() && !sets(view).is_empty() => {
                page.say(format!(
                    "You can `trade` a set for {}.",
                    armies(view.next_set_value())
                ));
            }
            _ => {}
        }
    }

    fn question(scene: &Scene<'_, Self>, seat: Seat) -> String {
        let view = &scene.view;
        let reserve = view.board().reserve(seat);
        let task = match view.phase() {
            _ if view.must_trade() => "you must `trade` a set".into(),
            Phase::Draft => "name a free territory to claim, or `auto`".into(),
            Phase::SetUp => format!("name a territory for 1 army ({reserve} left), or `auto`"),
            Phase::MoveIn { from, to, least } => {
                format!(
                    "move how many into {}? ({least} to {})",
                    view.map().name(to),
                    view.spare(from).total()
                )
            }
            Phase::Attack => "`attack`, `blitz`, `fortify` or `end`".into(),
            _ => format!("place {}: `place N NAME`", armies(reserve)),
        };
        scene.address(seat, &task)
    }

    fn read(scene: &Scene<'_, Self>, seat: Seat, line: &str) -> Result<Order<Self>> {
        let (view, map) = (&scene.view, scene.rules.map());
        let (verb, rest) = verb_and_rest(line);
        let claim = |text| {
            Ok(Command::Claim {
                territory: grammar::read(map, text, &CLAIM)?.to()?,
            })
        };
        let place = |text| -> Result<Command> {
            let parts = grammar::read(map, text, &PLACE)?;
            let units = parts.units(
                Army::soldiers(view.board().reserve(seat)),
                Army::soldiers(1),
            );
            Ok(Command::Place {
                territory: parts.to()?,
                armies: count(units)?,
            })
        };
        Ok(Order::Send(match (verb.as_str(), view.phase()) {
            ("claim", _) => claim(rest)?,
            ("trade", _) => return trade(scene, rest),
            ("place", _) => place(rest)?,
            ("attack", _) => {
                let parts = grammar::read(map, rest, &ATTACK)?;
                let (from, to) = parts.route(view)?;
                let most = Army::soldiers(view.spare(from).total().clamp(1, 3));
                Command::Attack {
                    from,
                    to,
                    armies: count(parts.units(most, most))?,
                }
            }
            ("blitz", _) => {
                let (from, to) = grammar::read_blitz(view, rest)?;
                return Ok(Order::Run(Box::new(move |engine| {
                    attack_until_it_falls(engine, seat, from, to).map(drop)
                })));
            }
            ("move" | "move-in", Phase::MoveIn { from, .. }) => {
                move_in(view, from, plain(rest).trim_start_matches("in"))?
            }
            ("fortify" | "move", _) => {
                let parts = grammar::read(map, rest, &MOVE)?;
                let (from, to) = parts.route(view)?;
                let spare = Army::soldiers(view.spare(from).total().max(1));
                Command::Fortify {
                    from,
                    to,
                    armies: count(parts.units(spare, spare))?,
                }
            }
            ("end" | "done" | "pass", _) if is_just_the_turn(rest) => Command::EndTurn,
            ("look", _) => return survey::look(view, rest, |_| String::new()).map(Order::Show),
            (_, Phase::MoveIn { from, .. }) => move_in(view, from, line)?,
            (_, Phase::Attack) => {
                return Err(not_understood(
                    line,
                    Self::VERBS,
                    "`attack TARGET from YOURS`, `end`",
                ));
            }
            (_, Phase::Draft) => {
                without_verb(line, Self::VERBS, "a territory's name", claim(line))?
            }
            _ => without_verb(line, Self::VERBS, "`place 3 TERRITORY`", place(line))?,
        }))
    }

    fn odds(scene: &Scene<'_, Self>, _: Seat, about: &str, page: &mut Page) -> Result<()> {
        odds::tell(&scene.view, about, page)
    }
}

fn armies(count: u32) -> String {
    counted(count, "army", "armies")
}

/// The number of armies that a line names.
fn count(units: Army) -> Result<u32> {
    ensure!(
        units.count(Unit::Soldier) == units.total(),
        "these rules have only armies: give just a number"
    );
    Ok(units.total())
}

fn move_in(view: &View<'_>, from: Territory, text: &str) -> Result<Command> {
    let armies = match Amount::read(text) {
        Some(Amount::All) => view.spare(from).total(),
        Some(Amount::These(units)) => count(units)?,
        None => bail!("first type how many armies move in, or `all`"),
    };
    Ok(Command::MoveIn { armies })
}

/// The sets in the viewer's hand.
fn sets(view: &View<'_>) -> Vec<[Card; 3]> {
    view.hand().into_iter().flat_map(Cards::sets).collect()
}

/// Reads what follows `trade`: nothing if there is one set, a set's number, or three cards.
fn trade(scene: &Scene<'_, Classic>, text: &str) -> Result<Order<Classic>> {
    let sets = sets(&scene.view);
    let cards = match (plain(text).parse::<usize>(), &sets[..]) {
        (Err(_), _) if !text.is_empty() => {
            let named = grammar::read_cards(scene.rules.map(), text)?;
            std::array::from_fn(|index| {
                named
                    .get(index)
                    .map_or(Card::Wild, |&shown| Card::Territory(shown))
            })
        }
        (_, []) => bail!("you have no set: three alike, one of each, or any two with a wild card"),
        (Err(_), &[only]) => only,
        (Ok(number), _) if (1..=sets.len()).contains(&number) => sets[number - 1],
        _ => {
            let mut page = Page::default();
            page.say("Choose a set:");
            for (number, set) in (1..).zip(sets) {
                page.hang(
                    &format!("  trade {number}  "),
                    all_of(set.map(|card| scene.show(&card))),
                );
            }
            return Ok(Order::Show(page));
        }
    };
    Ok(Order::Send(Command::Trade { cards }))
}

impl Survey for View<'_> {
    fn map(&self) -> &Map {
        self.map()
    }

    fn board(&self) -> &Board {
        self.board()
    }

    fn seat(&self) -> Option<Seat> {
        self.viewer().seat()
    }

    fn unit_table(&self) -> UnitTable {
        UnitTable::default()
    }

    fn bonus(&self, region: Region) -> u32 {
        self.rules().region_bonus(region)
    }

    fn force(&self, territory: Territory) -> Army {
        Army::soldiers(self.armies(territory))
    }

    fn spare(&self, territory: Territory) -> Army {
        Army::soldiers(self.armies(territory).saturating_sub(1))
    }

    fn describe(&self, units: Army) -> String {
        armies(units.total())
    }
}
