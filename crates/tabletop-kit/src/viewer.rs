use crate::Seat;

/// Somebody who looks at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Viewer {
    /// A player, who knows what is public and that seat's own secrets.
    Seat(Seat),
    /// An onlooker, who knows only what is public.
    Spectator,
}

impl Viewer {
    /// The viewer's seat, unless it is a spectator.
    #[inline]
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Spectator => None,
        }
    }

    /// Every viewer of a game with this many seats: the seats in order, then the spectator.
    pub fn all(seats: usize) -> impl Iterator<Item = Self> + Clone {
        Seat::all(seats).map(Self::Seat).chain([Self::Spectator])
    }
}

impl From<Seat> for Viewer {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}

/// Who may see an event. Each is wholly public or wholly one seat's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Audience {
    /// Every seat, and spectators.
    Everyone,
    /// This seat alone.
    Only(Seat),
}

impl Audience {
    /// Whether `viewer` may see the event.
    #[inline]
    pub fn includes(self, viewer: impl Into<Viewer>) -> bool {
        match self {
            Self::Everyone => true,
            Self::Only(seat) => viewer.into() == Viewer::Seat(seat),
        }
    }
}
