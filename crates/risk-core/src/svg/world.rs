//! The sheet of the classic map.

use tabletop_kit::svg::{Element, INK, haloed, path, rect};

use super::coasts::{FRONTIERS, LANDS, REGIONS, SEA_ROUTES, SIZE};
use super::sheet::{SEA, Sheet, Signpost, hex, name, overlay};
use crate::Map;

/// The room for a name.
const ROOM: i32 = 220;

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
    let names = LANDS
        .iter()
        .flat_map(|&(text, _, at, _)| name(&Vec::from_iter(text.split('|')), at, ROOM));
    let signpost = |(colour, centre)| Signpost {
        centre,
        size: 22,
        room: ROOM,
        colour: hex(colour),
        anchor: "middle",
    };
    let land = |(_, piece, _, outline)| (path(outline, "none").stroke(INK, 1.2), piece);
    Sheet {
        size: SIZE,
        ground,
        lettering: overlay()
            .with(path(FRONTIERS, "none").stroke(INK, 4.5))
            .with(haloed(names)),
        lands: LANDS.map(land).into(),
        regions: REGIONS.map(signpost).into(),
    }
}
