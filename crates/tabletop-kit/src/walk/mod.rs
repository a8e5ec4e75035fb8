//! Random walks through legal commands, so that every generated position can really be reached.

mod line;
mod shrink;
mod walker;

use std::rc::Rc;

pub(crate) use line::{Line, Sent, catching};
pub(crate) use shrink::{ConfigShrinker, LineShrinker};
use walker::{Style, Walker};

use crate::laws::Lawful;
use crate::{Bot, Chance, Seed, SeededChance};

/// A game that seeks something rare is played afresh until it has used up this many commands.
const SEARCH_BUDGET: usize = 4_000;

/// All that decides a generated game but its config, which can so be swapped for a simpler one.
#[derive(Clone)]
pub(crate) struct Plan<G: Lawful> {
    pub(crate) seed: u64,
    pub(crate) longest: usize,
    pub(crate) guide: Option<MakeGuide<G>>,
    pub(crate) always_stops_short: bool,
}

impl<G: Lawful> Default for Plan<G> {
    fn default() -> Self {
        Self {
            seed: 0,
            longest: G::LONG_GAME,
            guide: None,
            always_stops_short: false,
        }
    }
}

/// A generated game.
pub(crate) struct Walk<G: Lawful> {
    /// The play that reached the position from which `line` starts, if it starts from one.
    pub(crate) lead_in: Option<Line<G>>,
    pub(crate) line: Line<G>,
    /// Why the walk could not go on, if the game or its guide is broken.
    pub(crate) fault: Option<String>,
}

impl<G: Lawful> From<Line<G>> for Walk<G> {
    fn from(line: Line<G>) -> Self {
        Self {
            lead_in: None,
            line,
            fault: None,
        }
    }
}

impl<G: Lawful> Plan<G> {
    pub(crate) fn walk(&self, config: G::Config) -> Walk<G> {
        let mut chance = Seed::from(self.seed).chance();
        let mut lead_in = None;
        let mut config = config;
        if chance.below(4) == 0 {
            let mut first = self
                .play(&config, Style::draw::<G>(&mut chance), &mut chance)
                .0;
            first.stop_short(&mut chance);
            if first.fault.is_some() {
                return first;
            }
            match catching(|| first.line.engine().game().as_config()).flatten() {
                Ok(position) => (config, lead_in) = (position, Some(first.line)),
                Err(reason) => {
                    first.fault = Some(format!("the position is not valid: {reason}"));
                    return first;
                }
            }
        }
        let sought = chance.below(2 * G::RARE.len().max(2) as u32) as usize;
        let stops_short = chance.below(3) == 0 && sought >= G::RARE.len();
        let mut budget = SEARCH_BUDGET;
        let mut walk = loop {
            let (walk, met) = self.play(&config, Style::draw::<G>(&mut chance), &mut chance);
            budget = budget.saturating_sub(walk.line.moves.len().max(20));
            if met.get(sought) != Some(&false) || budget == 0 || walk.fault.is_some() {
                break walk;
            }
        };
        if stops_short || self.always_stops_short {
            walk.stop_short(&mut chance);
        }
        Walk { lead_in, ..walk }
    }

    /// At most so many commands of plain play from this config.
    fn play_on(&self, config: &G::Config, commands: usize, seed: u64) -> Walk<G> {
        let mut chance = Seed::from(self.seed).game(seed).chance();
        let plan = Self {
            longest: commands,
            ..self.clone()
        };
        plan.play(config, Style::PLAIN, &mut chance).0
    }

    /// Plays to the end or the limit. Also tells which of [`Lawful::RARE`] came up.
    fn play(
        &self,
        config: &G::Config,
        style: Style,
        chance: &mut SeededChance,
    ) -> (Walk<G>, Vec<bool>) {
        let mut walk = Walk::from(Line {
            config: config.clone(),
            seed: chance.below(u32::MAX).into(),
            moves: Vec::new(),
        });
        let mut met = vec![false; G::RARE.len()];
        let played = catching(|| {
            let mut walker = Walker::new(self, &walk.line, style);
            while walk.line.moves.len() < self.longest
                && let Some(sent) = walker.choose()
            {
                walk.line.moves.push(sent);
                let events = walker.apply(sent)?;
                for (met, is_rare) in met.iter_mut().zip(G::RARE) {
                    *met |= is_rare(&events);
                }
            }
            Ok(())
        });
        let panicked = |message| format!("the game or its guide panicked: {message}");
        walk.fault = played.map_err(panicked).flatten().err();
        (walk, met)
    }
}

impl<G: Lawful> Walk<G> {
    /// Goes back to any earlier moment. Cutting a whole game finds its middle and its last moves
    /// alike, however long it is.
    fn stop_short(&mut self, chance: &mut SeededChance) {
        let moves = &mut self.line.moves;
        if self.fault.is_none() {
            moves.truncate(chance.below(moves.len() as u32) as usize);
        }
    }
}

/// Makes a fresh guide for a seat.
type MakeGuide<G> = Rc<dyn Fn() -> Box<dyn Bot<G>>>;
