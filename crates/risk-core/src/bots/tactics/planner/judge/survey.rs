//! One pass over a sketch: what each seat has, and what it can bring to bear on each territory.

use super::curves::{TOLL, conquest, least, most};
use crate::bots::tactics::planner::sketch::{NOBODY, Site, Sketch};
use crate::{Region, Seat, Territory, Unit};

/// A number for each seat, padded to a length that processors handle at once.
pub(super) type Lanes = [f32; 8];

/// The pressure of a neighbour with no unit to spare, which tells it from no neighbour.
const TOUCH: f32 = 0.01;
/// The margin of a seat that is no neighbour.
const NO_MARGIN: f32 = -1e6;

#[inline]
pub(super) fn raise(lanes: &mut Lanes, others: &Lanes) {
    for lane in 0..lanes.len() {
        lanes[lane] = most(lanes[lane], others[lane]);
    }
}

/// What a seat has on the board. Strengths are in soldiers.
#[derive(Clone, Copy, Default)]
pub(super) struct Realm {
    pub(super) land: f32,
    pub(super) strength: f32,
    pub(super) cavalry: f32,
    pub(super) cannons: f32,
    pub(super) bonus: f32,
    /// Territories that another seat borders.
    pub(super) fronts: f32,
    /// The strength that those can spare.
    pub(super) mobile: f32,
    /// The most that one of those can spare, and the strongest hostile stack beside that one.
    pub(super) stack: f32,
    pub(super) stack_faces: f32,
    /// The territories that it would lose if each were attacked from its strongest neighbour.
    pub(super) exposed: f32,
    /// The most by which a stack of its own outnumbers a neighbour.
    pub(super) best_margin: f32,
}

impl Realm {
    #[inline]
    fn add(&mut self, site: &Site, post: &Post) {
        self.land += 1.0;
        self.strength += site.strength;
        self.cavalry += site.troops.all().0[Unit::Cavalry.index()];
        self.cannons += site.troops.all().0[Unit::Cannon.index()];
        if post.threat > 0.0 {
            let spare = most(site.strength - 1.0, 0.0);
            self.fronts += 1.0;
            self.mobile += spare;
            self.exposed += post.exposure;
            if spare > self.stack {
                (self.stack, self.stack_faces) = (spare, post.threat);
            }
        }
    }
}

/// What the seats have in and around a region.
#[derive(Clone, Copy, Default)]
pub(super) struct Theatre {
    pub(super) size: f32,
    pub(super) bonus: f32,
    /// Its territories that can be attacked from outside.
    pub(super) entries: f32,
    pub(super) total: f32,
    pub(super) land: Lanes,
    pub(super) strength: Lanes,
    /// The units that each seat's territories lack for the garrison of a mission.
    pub(super) thin: Lanes,
    /// Each seat's strongest stack beside a territory there that is not its own.
    pub(super) pressure: Lanes,
}

impl Theatre {
    pub(super) fn missing(&self, seat: usize) -> f32 {
        self.size - self.land[seat]
    }

    /// What taking the rest of the region costs a seat, with the units left behind.
    pub(super) fn price(&self, seat: usize) -> f32 {
        TOLL * most(self.total - self.strength[seat], 0.0) + self.missing(seat)
    }

    /// What a seat has at hand to pay that.
    pub(super) fn means(&self, seat: usize) -> f32 {
        let inside = most(self.strength[seat] - self.land[seat], 0.0);
        let beside = self.pressure[seat];
        most(inside, beside) + 0.3 * least(inside, beside)
    }
}

/// A territory and its surroundings. A plan changes few of these, so the rest are kept.
#[derive(Clone, Copy, Default)]
pub(super) struct Post {
    /// The holder and strength that it was worked out for.
    held: (usize, f32),
    /// What it can spare, in its holder's lane.
    spare: Lanes,
    /// Every other seat's strongest stack beside it, and the strongest of all.
    pub(super) pressure: Lanes,
    pub(super) threat: f32,
    /// By how much each of those outnumbers it, and the chance that the strongest takes it.
    margins: Lanes,
    exposure: f32,
    is_fresh: bool,
}

pub(super) struct Survey {
    pub(super) realms: [Realm; NOBODY + 1],
    pub(super) theatres: Vec<Theatre>,
    pub(super) posts: Vec<Post>,
}

impl Survey {
    pub(super) fn new(sketch: &Sketch<'_>, bonus: impl Fn(Region) -> i32) -> Self {
        let map = sketch.map;
        let theatre = |region| {
            let members = map.territories_in(region);
            let is_outside = |&from: &Territory| map.region_of(from) != Some(region);
            let is_entry = |&&it: &&Territory| map.approaches(it).iter().any(is_outside);
            Theatre {
                size: members.len() as f32,
                bonus: bonus(region) as f32,
                entries: members.iter().filter(is_entry).count() as f32,
                ..Theatre::default()
            }
        };
        Self {
            realms: Default::default(),
            theatres: map.regions().map(theatre).collect(),
            posts: vec![Post::default(); map.territory_count()],
        }
    }

    /// `garrison` is the units that a territory needs to count for a mission.
    pub(super) fn update(&mut self, sketch: &Sketch<'_>, garrison: f32) {
        self.refresh_posts(sketch);
        self.realms = Default::default();
        let mut margins = [NO_MARGIN; 8];
        for (region, theatre) in sketch.map.regions().zip(&mut self.theatres) {
            (theatre.land, theatre.strength, theatre.thin) = Default::default();
            let (members, mut pressure) = (sketch.map.territories_in(region), Lanes::default());
            for &territory in members {
                let (site, post) = (sketch.site(territory), &self.posts[territory.index()]);
                raise(&mut margins, &post.margins);
                raise(&mut pressure, &post.pressure);
                theatre.land[site.owner] += 1.0;
                theatre.strength[site.owner] += site.strength;
                theatre.thin[site.owner] += most(garrison - site.units, 0.0);
                self.realms[site.owner].add(site, post);
            }
            (theatre.total, theatre.pressure) = (theatre.strength.iter().sum(), pressure);
            let holder = sketch.site(members[0]).owner;
            if theatre.missing(holder) == 0.0 {
                self.realms[holder].bonus += theatre.bonus;
            }
        }
        for (realm, margin) in self.realms.iter_mut().zip(margins) {
            realm.best_margin = margin;
        }
    }

    fn refresh_posts(&mut self, sketch: &Sketch<'_>) {
        let (map, posts) = (sketch.map, &mut self.posts[..]);
        for (territory, site) in map.territories().zip(&sketch.sites) {
            let post = &mut posts[territory.index()];
            if post.held != (site.owner, site.strength) {
                let seat = Seat::from_index(site.owner);
                let plays = seat.is_some_and(|seat| sketch.board.is_in_play(seat));
                (post.held, post.spare) = ((site.owner, site.strength), Lanes::default());
                post.spare[site.owner] = most(f32::from(plays) * (site.strength - 1.0), TOUCH);
                post.is_fresh = false;
                for next in map.neighbours(territory) {
                    posts[next.index()].is_fresh = false;
                }
            }
        }
        for (territory, site) in map.territories().zip(&sketch.sites) {
            if posts[territory.index()].is_fresh {
                continue;
            }
            let mut pressure = Lanes::default();
            for from in map.approaches(territory) {
                raise(&mut pressure, &posts[from.index()].spare);
            }
            pressure[site.owner] = 0.0;
            let post = &mut posts[territory.index()];
            (post.pressure, post.threat, post.is_fresh) = (pressure, 0.0, true);
            for (margin, stack) in post.margins.iter_mut().zip(pressure) {
                *margin = if stack > 0.0 {
                    stack - TOLL * site.strength
                } else {
                    NO_MARGIN
                };
                post.threat = most(post.threat, stack);
            }
            post.exposure = conquest(post.threat + 1.0, site.strength);
        }
    }
}
