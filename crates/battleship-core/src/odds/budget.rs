//! Limits on work.

/// Steps of work that may still be done. Limits are counted and never timed, so results repeat.
#[derive(Clone, Copy)]
pub(crate) struct Budget(pub(crate) usize);

/// The [`Budget`] ran out.
pub(crate) struct OverBudget;

impl Budget {
    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), OverBudget> {
        self.0 = self.0.checked_sub(steps).ok_or(OverBudget)?;
        Ok(())
    }
}
