//! The planner's judgement, as numbers.
//!
//! They were set by judgement, and then moved towards what won most games against `rush` and
//! against the planner itself.

/// Worths are in soldiers. The rest are shares and factors.
#[derive(Clone, Debug)]
pub(crate) struct Weights {
    // What a capture is worth.
    /// Any territory.
    pub(super) territory: f32,
    /// A territory more, while the aim needs more.
    pub(super) land: f32,
    /// The last territory that the aim needs, on top of that.
    pub(super) last_land: f32,
    /// The share of that which each earlier one keeps.
    pub(super) land_steps: f32,
    /// Each point of a region's bonus.
    pub(super) region: f32,
    /// The share of a region's worth that each step before the last keeps.
    pub(super) region_steps: f32,
    /// How much each territory to be guarded takes from a region.
    pub(super) entries: f32,
    /// How much the defenders still in a region take from it.
    pub(super) resistance: f32,
    /// A region that the mission needs.
    pub(super) wanted_region: f32,
    /// A capital that the goal needs.
    pub(super) capital: f32,
    /// Each point of a rival's bonus that is broken.
    pub(super) denial: f32,
    /// The turn's card, for each army that it stands for.
    pub(super) card: f32,

    // What a rival's harm is worth.
    /// Putting a seat out.
    pub(super) elimination: f32,
    /// Its cards, for each army that they stand for.
    pub(super) hand: f32,
    /// The stack needed to go after a seat, for each of its units and territories.
    pub(super) reach: f32,
    /// The share of the prize that is then spread over its territories.
    pub(super) pursuit: f32,
    /// Destroying one soldier of any rival's.
    pub(super) harm: f32,
    /// The same on top, by that rival's share of all the rivals' units.
    pub(super) harm_to_leader: f32,
    /// Each territory of the seat that the mission names.
    pub(super) victim: f32,
    /// Its last territory, or a part of this for each of the last few.
    pub(super) last_victim: f32,
    /// Each of its soldiers.
    pub(super) harm_to_victim: f32,

    // Routes.
    /// The share of a stack that is lost before a failing attack is given up.
    pub(super) defeat: f32,
    /// Ending nearer to the next prize.
    pub(super) position: f32,
    /// The share of a prize's pull that crosses a border.
    pub(super) distance: f32,
    /// How much each defender on the way takes from that pull.
    pub(super) toll: f32,
    /// The largest share of a stack that is spared for what it would cut off.
    pub(super) detachment: f32,
    /// What a march to join another stack must gain.
    pub(super) march: f32,
    /// The share of that stack's own best route which it must gain too.
    pub(super) joining: f32,

    // Placing and regrouping.
    /// How much idle units like a large stack.
    pub(super) company: f32,
    /// The most guards on a whole region's border, by the region's worth.
    pub(super) guard: f32,
    /// Placing a guard that is missing.
    pub(super) filling: f32,
    /// Moving a guard to where one is missing.
    pub(super) relief: f32,
    /// Placing on the most appealing front.
    pub(super) massing: f32,
    /// Placing everything at once.
    pub(super) concentration: f32,
    /// The strength that cavalry and cannons keep for later turns.
    pub(super) lasting: f32,
    /// What each army of a set must gain now, for a trade that could wait.
    pub(super) patience: f32,
}

impl Weights {
    pub(crate) const CLASSIC: Self = Self {
        territory: 1.1,
        land: 0.0,
        last_land: 3.4,
        land_steps: 0.7,
        region: 5.2,
        region_steps: 0.48,
        entries: 0.53,
        resistance: 1.1,
        wanted_region: 0.0,
        capital: 20.0,
        denial: 3.2,
        card: 0.78,
        elimination: 3.8,
        hand: 1.2,
        reach: 0.91,
        pursuit: 0.85,
        harm: 0.11,
        harm_to_leader: 0.92,
        victim: 0.0,
        last_victim: 0.0,
        harm_to_victim: 0.0,
        defeat: 0.52,
        position: 0.33,
        distance: 0.68,
        toll: 0.083,
        detachment: 0.22,
        march: 0.0,
        joining: 0.0,
        company: 2.2,
        guard: 0.34,
        filling: 0.72,
        relief: 0.99,
        massing: 0.32,
        concentration: 0.1,
        lasting: 0.0,
        patience: 0.63,
    };

    /// The classic rules, with a mission priced as in the other rule set.
    pub(crate) const SECRET_MISSION: Self = Self {
        land: Self::MISSIONS.land,
        last_land: Self::MISSIONS.last_land,
        land_steps: Self::MISSIONS.land_steps,
        wanted_region: Self::MISSIONS.wanted_region,
        victim: Self::MISSIONS.victim,
        last_victim: Self::MISSIONS.last_victim,
        harm_to_victim: Self::MISSIONS.harm_to_victim,
        ..Self::CLASSIC
    };

    pub(crate) const MISSIONS: Self = Self {
        territory: 1.1,
        land: 0.88,
        last_land: 11.0,
        land_steps: 0.63,
        region: 5.2,
        region_steps: 0.44,
        entries: 0.33,
        resistance: 1.0,
        wanted_region: 5.1,
        capital: 0.0,
        denial: 2.4,
        card: 0.0,
        elimination: 3.3,
        hand: 0.0,
        reach: 2.4,
        pursuit: 0.43,
        harm: 0.095,
        harm_to_leader: 1.2,
        victim: 1.4,
        last_victim: 4.7,
        harm_to_victim: 0.35,
        defeat: 0.77,
        position: 0.72,
        distance: 0.63,
        toll: 0.18,
        detachment: 0.0,
        march: 0.065,
        joining: 0.83,
        company: 3.4,
        guard: 0.23,
        filling: 0.34,
        relief: 0.37,
        massing: 0.17,
        concentration: 0.034,
        lasting: 0.19,
        patience: 0.0,
    };
}
