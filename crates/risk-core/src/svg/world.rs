//! The sheet of the classic map.

use tabletop_kit::Message;
use tabletop_kit::svg::{Element, INK, haloed, label, path, rect};

use super::coasts::{FRONTIERS, LANDS, REGIONS, SEA_ROUTES, SIZE};
use super::sheet::{Land, SEA, Sheet, Signpost, hex, overlay};
use crate::Map;

/// The room for a name.
const ROOM: i32 = 250;

pub(super) fn sheet(map: &Map) -> Sheet {
    // Territories cover the inner half of this line, which leaves a region's colour on its coasts.
    let coast = |(region, (colour, _))| {
        let members = map.territories_in(region).iter();
        let outlines = String::from_iter(members.map(|it| LANDS[it.index()].3));
        path(outlines, "none").stroke(hex(colour), 8)
    };
    let routes = path(SEA_ROUTES, "none").set("class", "routes");
    let ground = Element::new("g")
        .with(rect([0, 0], SIZE).set("fill", SEA))
        .with(routes.stroke(INK, 3).set("stroke-dasharray", "1 6"))
        .with_all(map.regions().zip(REGIONS).map(coast));
    let lands = LANDS.map(|(name, piece, at, outline)| Land {
        outline: path(outline, "none").stroke(INK, 1.2),
        piece,
        name: label(Message::name("territory", name), at, 22, ROOM),
    });
    let signpost = |(colour, centre)| Signpost {
        centre,
        size: 26,
        room: ROOM,
        colour: hex(colour),
        anchor: "middle",
    };
    Sheet {
        size: SIZE,
        ground,
        lettering: overlay()
            .with(path(FRONTIERS, "none").stroke(INK, 4.5))
            .with(haloed(lands.iter().map(|it| it.name.clone()))),
        lands: lands.into(),
        regions: REGIONS.map(signpost).into(),
    }
}
