//! A battle on the sketch: its chance, and the board after a win and after a defeat.

use super::{NEGLIGIBLE, Prospect, Search};
use crate::Territory;
use crate::bots::tactics::planner::troops::{Force, Troops};

/// The variance of an attacker's losses, for each unit that it loses on average.
const VARIANCE: f32 = 2.0;

pub(super) struct Fight {
    from: Territory,
    to: Territory,
    pub(super) win: f32,
    attackers: Force,
    /// The attacker's mean losses when it wins.
    lost: Force,
    /// The mean share of the defence that is left when it does not.
    left: f32,
}

impl Search<'_> {
    /// The battle across a border, if the seat can fight one there.
    ///
    /// A stack that has fought before may be larger or smaller than its mean, so the odds are taken
    /// at a size on either side. With the mean alone, a long route would look too safe.
    pub(super) fn fight(&mut self, from: Territory, to: Territory) -> Option<Fight> {
        let sketch = &self.sketch;
        if !sketch.map.has_border(from, to) || !sketch.holds(from) || sketch.holds(to) {
            return None;
        }
        let (base, target) = (sketch.site(from), sketch.site(to));
        let attackers = base.troops.spare(1.0);
        let (mean, deviation) = (attackers.total(), 0.8 * base.variance.sqrt());
        if mean < 0.9 {
            return None;
        }
        let defence = target.troops.all().army((target.units + 0.5) as u32);
        let few = (mean - deviation).max(0.0) as u32;
        let many = (mean + deviation + 0.999) as u32;
        let luck = (mean - few as f32) / (many - few).max(1) as f32;
        let (mut win, mut destroyed, mut survivors) = (0.0, 0.0, Force::default());
        for (count, chance) in [(few, 1.0 - luck), (many, luck)] {
            if chance > 0.0 {
                let army = attackers.army(count);
                let outlook = self.battles.outlook(army, defence);
                let (left, won) = (
                    Force::of(army).less(Force(outlook.lost)),
                    chance * outlook.win,
                );
                survivors = survivors.zip(left, |sum, left| sum + won * left);
                win += won;
                destroyed += chance * outlook.destroyed;
            }
        }
        let cost = sketch.table.army_cost(defence).max(1) as f32;
        (win > 0.01).then(|| Fight {
            from,
            to,
            win: win.min(1.0),
            attackers,
            lost: attackers.zip(survivors, |all, left| (all - left / win).max(0.0)),
            left: ((1.0 - destroyed / cost) / (1.0 - win).max(1e-3)).clamp(0.0, 1.0),
        })
    }

    /// Wins the battle, and moves in a share of the survivors, or the squad if that is more.
    pub(super) fn win(&mut self, fight: &Fight, share: f32) {
        let survivors = fight.attackers.total() - fight.lost.total();
        let is_empty = self.sketch.site(fight.to).units == 0.0;
        let squad = if is_empty { 1.0 } else { 3.0 };
        self.sketch.change(fight.from, |site| {
            let most = (fight.attackers.total() - 1.0).max(0.0);
            site.troops.remove(fight.lost.take(most));
            site.variance = (site.variance + VARIANCE * fight.lost.total()) * fight.win * fight.win;
        });
        self.sketch.capture(fight.to);
        let count = share * (survivors + 1.0 - self.keep());
        self.sketch.march(fight.from, fight.to, count.max(squad));
    }

    /// A prospect after it takes the risk of losing a battle.
    pub(super) fn risk(&mut self, prospect: Prospect, fight: &Fight) -> Prospect {
        let chance = prospect.chance * (1.0 - fight.win);
        let mut defeat = 0.5 * prospect.success;
        if chance >= NEGLIGIBLE {
            let before = self.sketch.mark();
            self.sketch
                .change(fight.from, |site| site.troops.remove(fight.attackers));
            self.sketch.change(fight.to, |site| {
                let left = site.troops.all().take((site.units * fight.left).max(1.0));
                site.troops = Troops::still(left);
            });
            defeat = self.judge();
            self.sketch.rewind(before);
        }
        Prospect {
            chance: prospect.chance * fight.win,
            defeats: prospect.defeats + chance * defeat,
            ..prospect
        }
    }
}
