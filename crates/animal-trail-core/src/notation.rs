//! Commands and configs as text.

use std::fmt;

use tabletop_kit::text::{Lines, Quoted, Words};

use crate::{
    Animal, AnimalTrail, Cell, Command, Config, ConfigBuilder, Dice, Feature, Name, NatureFeature,
    Notation, Outcome, ParseError, Position, Route, Rules, Show, SightingChance, Status, Trail,
};

const FEATURE_KEYWORDS: [&str; 4] = ["creek", "bridge", "fallen-tree", "landslide"];

impl Show<Rules> for Command {
    fn write(&self, _: &Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Roll => "roll",
            Self::Resign => "resign",
        })
    }
}

impl Notation for AnimalTrail {
    type Rules = Rules;

    const GAME: &'static str = "trail";
    const RULE_SET: &'static str = "standard";
    const RULES_VERSION: u32 = 1;

    fn rules_of(config: &Config) -> &Rules {
        config.rules()
    }

    fn read_command(_: &Rules, words: &mut Words<'_>) -> Result<Command, ParseError> {
        words.choice(&[("roll", Command::Roll), ("resign", Command::Resign)])
    }

    fn write_config(config: &Config, out: &mut dyn fmt::Write) -> fmt::Result {
        let rules = config.rules();
        let [first, second] = rules.names.each_ref().map(|name| Quoted(name.as_str()));
        writeln!(out, "names {first} {second}")?;
        writeln!(out, "die {}", rules.dice().sides())?;
        let chance = rules.sighting_chance;
        writeln!(
            out,
            "sighting {} in {}",
            chance.numerator(),
            chance.denominator()
        )?;
        for animal in &rules.animals {
            writeln!(out, "animal {} {}", Quoted(animal.name()), animal.points())?;
        }
        for (keyword, feature) in FEATURE_KEYWORDS.iter().zip(rules.features()) {
            writeln!(out, "{keyword} {}", feature.steps())?;
        }
        writeln!(out, "bonus {}", rules.finishing_bonus)?;
        match &rules.route {
            Route::Custom(trail) => writeln!(out, "trail \"{trail}\"")?,
            drawn => writeln!(out, "trail {drawn}")?,
        }
        config
            .position()
            .map_or(Ok(()), |position| write_position(&position, out))
    }

    fn read_config(_version: u32, lines: &mut Lines<'_>) -> Result<Config, ParseError> {
        let config = read_settings(lines)?.build().map_err(ParseError::invalid)?;
        match lines.optional("position", read_trail)? {
            Some(trail) => config
                .with_position(read_position(trail, lines)?)
                .map_err(ParseError::invalid),
            None => Ok(config),
        }
    }
}

fn read_settings(lines: &mut Lines<'_>) -> Result<ConfigBuilder, ParseError> {
    let name =
        |words: &mut Words<'_>| Name::new(&words.name("a name")?).map_err(ParseError::invalid);
    let (first, second) = lines.required("names", |words| Ok((name(words)?, name(words)?)))?;
    let sides = lines.required("die", |words| {
        words.value("a number of sides from 1 to 100")
    })?;
    let dice = Dice::new(sides).map_err(ParseError::invalid)?;
    let chance = lines.required("sighting", |words| {
        let numerator = words.value("a chance such as `1 in 2`")?;
        words.expect("in")?;
        SightingChance::new(numerator, words.value("a number")?).map_err(ParseError::invalid)
    })?;
    let animals = lines.repeated("animal", |words| {
        Animal::new(&words.name("an animal")?, words.value("points")?).map_err(ParseError::invalid)
    })?;
    let mut builder = Config::builder().first_name(first).second_name(second);
    builder = builder.dice(dice).sighting_chance(chance).animals(animals);
    for (keyword, kind) in FEATURE_KEYWORDS.into_iter().zip(Feature::ALL) {
        let steps = lines.required(keyword, |words| words.value("a move, in cells"))?;
        builder = builder.feature(NatureFeature::new(kind, steps).map_err(ParseError::invalid)?);
    }
    let bonus = lines.required("bonus", |words| words.value("points"))?;
    Rules::check_points(bonus).map_err(ParseError::invalid)?;
    let route = lines.required("trail", |words| {
        if words.at_name() {
            return read_trail(words).map(Route::Custom);
        }
        let is_easy = words.choice(&[("easy", true), ("complex", false)])?;
        Ok(if is_easy { Route::Easy } else { Route::Complex })
    })?;
    Ok(builder.finishing_bonus(bonus).route(route))
}

fn read_trail(words: &mut Words<'_>) -> Result<Trail, ParseError> {
    words.name("a trail")?.parse().map_err(ParseError::invalid)
}

fn write_position(position: &Position, out: &mut dyn fmt::Write) -> fmt::Result {
    let Position {
        trail,
        cells,
        scores,
        turn,
        status,
    } = position;
    writeln!(out, "position \"{trail}\"")?;
    writeln!(out, "cells {} {}", cells[0], cells[1])?;
    writeln!(out, "scores {} {}", scores[0], scores[1])?;
    match status {
        Status::Turn(seat) => writeln!(out, "turn {turn} seat {seat}"),
        Status::Over(Outcome::Win(seat)) => writeln!(out, "turn {turn} win {seat}"),
        Status::Over(Outcome::Draw) => writeln!(out, "turn {turn} draw"),
    }
}

fn read_position(trail: Trail, lines: &mut Lines<'_>) -> Result<Position, ParseError> {
    let cells = lines.required("cells", |words| {
        Ok([words.value("a cell")?, words.value("a cell")?])
    })?;
    let scores = lines.required("scores", |words| {
        Ok([words.value("a score")?, words.value("a score")?])
    })?;
    let position = Position::new(trail)
        .cells(cells.map(Cell::new))
        .scores(scores);
    lines.required("turn", |words| {
        let position = position.turn(words.value("the number of the turn")?);
        if words.take("seat") {
            Ok(position.to_play(words.seat()?))
        } else if words.take("win") {
            Ok(position.won_by(words.seat()?))
        } else if words.take("draw") {
            Ok(position.drawn())
        } else {
            Err(words.unexpected("`seat`, `win` or `draw`"))
        }
    })
}
