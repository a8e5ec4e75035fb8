//! What the planner looks at in a seat's position.

macro_rules! features {
    ($($(#[$doc:meta])+ $name:ident,)+) => {
        /// One seat's position as a turn ends. Amounts are relative to the mean of the seats in
        /// play, so that they mean the same on any map and at any stage.
        #[derive(Clone, Copy, Default)]
        pub(super) struct Features {
            $($(#[$doc])+ pub(super) $name: f32,)+
        }

        /// The name of each feature, in order.
        pub const FEATURES: &[&str] = &[$(stringify!($name)),+];

        impl Features {
            pub(super) fn values(&self) -> Values {
                [$(self.$name),+]
            }
        }
    };
}

/// A seat's features, in the order of [`FEATURES`].
pub type Values = [f32; FEATURES.len()];

features! {
    /// Always 1.
    constant,
    /// 1 over the number of rivals.
    duel,
    /// The next set against a seat's mean might.
    set_worth,
    /// Mean income against mean might.
    tempo,
    /// 1 over the rounds that are still to be played, in a game that has a last.
    ending,

    /// The share of the other seats that move before it.
    wait,
    /// Whether it moves next.
    moves_next,

    /// The logarithm of its might: its strength, two turns' income and its cards.
    might,
    /// Its might against that of its mightiest rival.
    lead,
    /// The logarithm of what its units are worth in battle.
    strength,
    /// The logarithm of its territories.
    land,
    /// Its territories against those of the rival with most, by how near the last round is.
    final_lead,
    /// Its income.
    income,
    /// The share of its strength that is cavalry.
    cavalry,
    /// The share of its strength that is cannons.
    cannons,

    /// The bonus of its whole regions.
    bonus,
    /// The same, by the chance of keeping each against the stacks beside it.
    guarded_bonus,
    /// The same, if the rivals add all their new units to those stacks.
    safe_bonus,
    /// The same, if they also come from one territory further away.
    deep_bonus,
    /// The bonus that it could gain in its next turn, by the chance of each region alone.
    open_bonus,
    /// The best bonus that it could gain in its next turn, by the chance of that.
    next_bonus,
    /// The bonus of the regions that it lacks, by its share of the strength in each.
    footholds,
    /// The best region for it, held or not, by that share and by how few its entries are.
    home,

    /// The number of its cards.
    cards,
    /// What those are worth.
    card_worth,
    /// The armies that it can expect from a set in its next turn.
    set,
    /// The chance that it has a capture with which to earn a card.
    easy_capture,

    /// Its largest stack on a front.
    stack,
    /// How much of that stack a hostile one beside it could destroy.
    stack_at_risk,
    /// All the strength that its fronts can spare.
    mobile,
    /// Its territories on a front.
    fronts,
    /// The territories that it stands to lose.
    exposed,
    /// The share of the others' land that it could take in its next turn.
    sweep,
    /// The share of its own land that the others could take before that.
    swept,
    /// The logarithm of the number of pieces that its land is in.
    pieces,

    /// The chance that a rival can put it out before it moves.
    danger,
    /// The same, by what its cards are worth to that rival.
    bounty,
    /// The price of putting it out, against the means of the rival best placed to.
    toughness,
    /// The chance that it can put a rival out before another does.
    prey,
    /// The same, by what that rival's cards are worth.
    loot,

    /// Whether the viewer knows what it needs to win.
    goal_known,
    /// The chance that it can meet that goal in its next turn.
    goal_chance,
    /// How few territories it lacks for that.
    goal_steps,
    /// Its means against the price of those.
    goal_means,
    /// Its new units against the part of the price that its stacks nearby cannot pay.
    goal_pace,
    /// Its best chance of meeting any of the goals that it may have in its next turn.
    guess_best_chance,
    /// The mean of those chances.
    guess_chance,
    /// How few territories it lacks for the nearest of those goals.
    guess_steps,
    /// The mean of its means against their prices.
    guess_means,
    /// Whether the game is for capitals.
    capitals,
    /// The chance that it holds its own capital when its turn comes.
    capital_safety,
}
