//! The settings, each with its lines in a record.

use std::fmt::{self, Write};

use tabletop_kit::config::{lines, number, settings};
use tabletop_kit::text::{Lines, ParseError, Quoted, Words};

use crate::config_error::{MAX_ANIMALS, MAX_POINTS};
use crate::{Animal, Dice, Feature, Name, NatureFeature, Route, SightingChance, Trail};

settings! {
    /// The settings of a [`Config`](crate::Config), not yet checked together.
    ///
    /// ```
    /// use animal_trail_core::{Config, Dice};
    ///
    /// let config = Config::builder().dice(Dice::new(6)?).finishing_bonus(20).build()?;
    /// assert_eq!(config.rules().settings().finishing_bonus, 20);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub struct ConfigBuilder {
        /// The two players' names, of 1 to 10 characters.
        names: [Name; 2] = Name::standard() => lines(write_names, read_names)
            .takes(r#"a list of two names, such as ["Ada","Bo"]"#);
        /// The die, of 1 to 100 sides.
        dice: Dice => lines(write_dice, read_dice);
        /// The chance of sighting an animal in a turn.
        sighting_chance: SightingChance => lines(write_sighting, read_sighting);
        /// The 1 to 100 animals, each as likely as another, with their points.
        #[setter(impl IntoIterator<Item = Animal>, Vec::from_iter)]
        animals: Vec<Animal> = Animal::standard() => lines(write_animals, read_animals)
            .range(1..=MAX_ANIMALS as i64)
            .takes(r#"a list of animals, such as [{"name":"Emu","points":7}]"#);
        /// How far each of the four features moves a player on, or back.
        features: [NatureFeature; 4] = NatureFeature::STANDARD => lines(write_features, read_features)
            .takes(r#"a list of all four features, each such as {"kind":"creek","steps":-2}"#);
        /// The points for finishing first.
        finishing_bonus: i32 = 10 => number("bonus", -MAX_POINTS..=MAX_POINTS).always();
        /// The trail: `easy`, `complex`, or your own as `{"custom":"S _ c _ b F"}`.
        #[setter(impl Into<Route>, Into::into)]
        route: Route => lines(write_route, read_route)
            .takes(r#"`easy`, `complex`, or a trail such as {"custom":"S _ c _ b F"}"#);
    }
}

impl ConfigBuilder {
    /// Names the player in the first seat. By default that is Player.
    pub fn first_name(mut self, name: Name) -> Self {
        self.names[0] = name;
        self
    }

    /// Names the player in the second seat. By default that is Computer.
    pub fn second_name(mut self, name: Name) -> Self {
        self.names[1] = name;
        self
    }

    /// Sets the move of one kind of feature.
    pub fn feature(mut self, feature: NatureFeature) -> Self {
        self.features[feature.kind() as usize] = feature;
        self
    }
}

fn write_names([first, second]: &[Name; 2], out: &mut dyn Write) -> fmt::Result {
    writeln!(
        out,
        "names {} {}",
        Quoted(first.as_str()),
        Quoted(second.as_str())
    )
}

fn read_names(lines: &mut Lines<'_>) -> Result<[Name; 2], ParseError> {
    let name =
        |words: &mut Words<'_>| Name::new(&words.name("a name")?).map_err(ParseError::invalid);
    lines.required("names", |words| Ok([name(words)?, name(words)?]))
}

fn write_dice(dice: &Dice, out: &mut dyn Write) -> fmt::Result {
    writeln!(out, "die {}", dice.sides())
}

fn read_dice(lines: &mut Lines<'_>) -> Result<Dice, ParseError> {
    let sides = lines.required("die", |words| {
        words.value("a number of sides from 1 to 100")
    })?;
    Dice::new(sides).map_err(ParseError::invalid)
}

fn write_sighting(chance: &SightingChance, out: &mut dyn Write) -> fmt::Result {
    writeln!(
        out,
        "sighting {} in {}",
        chance.numerator(),
        chance.denominator()
    )
}

fn read_sighting(lines: &mut Lines<'_>) -> Result<SightingChance, ParseError> {
    lines.required("sighting", |words| {
        let numerator = words.value("a chance such as `1 in 2`")?;
        words.expect("in")?;
        SightingChance::new(numerator, words.value("a number")?).map_err(ParseError::invalid)
    })
}

fn write_animals(animals: &impl AsRef<[Animal]>, out: &mut dyn Write) -> fmt::Result {
    for animal in animals.as_ref() {
        writeln!(out, "animal {} {}", Quoted(animal.name()), animal.points())?;
    }
    Ok(())
}

fn read_animals(lines: &mut Lines<'_>) -> Result<Vec<Animal>, ParseError> {
    lines.repeated("animal", |words| {
        Animal::new(&words.name("an animal")?, words.value("points")?).map_err(ParseError::invalid)
    })
}

const FEATURE_KEYWORDS: [&str; 4] = ["creek", "bridge", "fallen-tree", "landslide"];

fn write_features(features: &[NatureFeature; 4], out: &mut dyn Write) -> fmt::Result {
    for (keyword, feature) in FEATURE_KEYWORDS.iter().zip(features) {
        writeln!(out, "{keyword} {}", feature.steps())?;
    }
    Ok(())
}

fn read_features(lines: &mut Lines<'_>) -> Result<[NatureFeature; 4], ParseError> {
    let mut features = NatureFeature::STANDARD;
    for (keyword, kind) in FEATURE_KEYWORDS.into_iter().zip(Feature::ALL) {
        let steps = lines.required(keyword, |words| words.value("a move, in cells"))?;
        features[kind as usize] = NatureFeature::new(kind, steps).map_err(ParseError::invalid)?;
    }
    Ok(features)
}

fn write_route(route: &Route, out: &mut dyn Write) -> fmt::Result {
    match route {
        Route::Custom(trail) => writeln!(out, "trail \"{trail}\""),
        drawn => writeln!(out, "trail {drawn}"),
    }
}

fn read_route(lines: &mut Lines<'_>) -> Result<Route, ParseError> {
    lines.required("trail", |words| {
        if words.at_name() {
            return Trail::read(words).map(Route::Custom);
        }
        let is_easy = words.choice(&[("easy", true), ("complex", false)])?;
        Ok(if is_easy { Route::Easy } else { Route::Complex })
    })
}
