//! The card that announces a pause or an ending.

use std::time::Duration;

use super::{
    board,
    colour::{Colour, GOLD, Shades},
    context::{Context, progress},
    display_list::DisplayList,
    font::Font,
    geometry::{Area, Point, ease_out, ease_out_back, point},
    layout,
    targets::Targets,
    widgets::{self, Buttons},
};
use crate::{
    app::{Banner, Mood},
    game::{
        Direction::{Right, Up},
        MAX_SNAKES, Random,
    },
};

/// From the end of a game until its stars have come and the confetti has fallen.
const PARTY: Duration = Duration::from_millis(2800);
const CONFETTI: usize = 70;

// Lengths in units of the viewport.
const PADDING: f32 = 16.0;
const STARS: f32 = 52.0;
const CELEBRATION: f32 = 38.0;
const LINE: f32 = 23.0;
const NARROWEST: f32 = 220.0;
const WIDEST: f32 = 460.0;

/// A banner, measured for a width.
struct Card<'a> {
    title_font: Font,
    lines: Vec<String>,
    buttons: Buttons<'a>,
    width: i32,
    height: i32,
}

impl<'a> Card<'a> {
    fn new(banner: &'a Banner, most_width: i32, cx: &Context) -> Self {
        let viewport = cx.viewport;
        let room = most_width - 2 * viewport.px(PADDING);
        let is_small = cx.view.game.outcome().is_none() || viewport.is_short();
        let title_font = viewport.bold(if is_small { 24.0 } else { 32.0 });
        let title_font = title_font.squeezed(&banner.title, room);
        let font = viewport.plain(16.0);
        let mut lines = Vec::new();
        for line in &banner.lines {
            lines.extend(font.wrap(line, room, 3));
        }
        let buttons = Buttons::flow(&banner.buttons, room, viewport);

        let mut width = title_font.width(&banner.title).max(buttons.width());
        for line in &lines {
            width = width.max(font.width(line));
        }
        let mut units = 2.0 * PADDING + lines.len() as f32 * LINE;
        if banner.stars.is_some() {
            units += STARS;
        }
        if let Some(text) = &banner.celebration {
            units += CELEBRATION;
            width = width.max(viewport.bold(16.0).width(text) + viewport.px(64.0));
        }
        width += 2 * viewport.px(PADDING + 4.0);
        Self {
            width: width.max(viewport.px(NARROWEST)).min(most_width),
            height: viewport.px(units + 2.0) + title_height(title_font) + buttons.height(),
            title_font,
            lines,
            buttons,
        }
    }
}

fn title_height(font: Font) -> i32 {
    (font.size * 1.45) as i32
}

/// How far the celebration has run, from 0 to 1. It is 1 where there is nothing to celebrate.
pub(super) fn party(banner: &Banner, cx: &Context) -> f32 {
    let has_cause = banner.celebration.is_some() || banner.stars.is_some_and(|stars| stars > 0);
    progress(cx.view.motion.since_end.filter(|_| has_cause), PARTY)
}

pub(super) fn draw(list: &mut DisplayList, targets: &mut Targets, banner: &Banner, cx: &Context) {
    let (viewport, shades) = (cx.viewport, Shades::card(cx.view.theme));
    let (card, area) = place(banner, cx);
    // It comes once the crash has been seen.
    let arrival = ease_out((cx.end - 0.5) * 2.0);
    let area = area.moved(0, viewport.px(10.0 * (1.0 - arrival)));
    let title_colour = match banner.mood {
        Mood::Calm => shades.text,
        Mood::Good => shades.accent,
        Mood::Bad => shades.alarm,
    };
    confetti(list, party(banner, cx), cx);
    list.faded(arrival, |list| {
        widgets::card(list, area, &shades, viewport);
        let mut rows = area.inset(viewport.px(PADDING));
        let title = rows.cut(Up, title_height(card.title_font));
        let ink = title_colour.legible_on(shades.ground);
        list.write(&banner.title, title, None, card.title_font, ink);
        if let Some(earned) = banner.stars {
            let centre = rows.cut(Up, viewport.px(STARS)).centre();
            stars(list, centre, earned, party(banner, cx), cx);
        }
        if let Some(text) = &banner.celebration {
            celebration(list, text, rows.cut(Up, viewport.px(CELEBRATION)), cx);
        }
        for line in &card.lines {
            let row = rows.cut(Up, viewport.px(LINE));
            list.write(line, row, None, viewport.plain(16.0), shades.text);
        }
        rows.bottom = area.bottom;
        let usual = banner.buttons.first();
        card.buttons.draw(list, targets, rows, usual, &shades, cx);
    });
}

/// The earned stars pop in one after the other.
fn stars(list: &mut DisplayList, centre: Point, earned: u8, party: f32, cx: &Context) {
    let ground = Shades::card(cx.view.theme).ground;
    for star in 0..3 {
        let at = centre + point(cx.viewport.fine(50.0) * (f32::from(star) - 1.0), 0.0);
        let radius = cx.viewport.fine(if star == 1 { 25.0 } else { 21.0 });
        widgets::rating_star(list, at, radius, false, ground);
        let growth = ease_out_back((party - 0.25 - 0.1 * f32::from(star)) * 8.0);
        if star < earned && growth > 0.05 {
            widgets::rating_star(list, at, radius * growth, true, ground);
        }
    }
}

/// A golden ribbon between two sparkles.
fn celebration(list: &mut DisplayList, text: &str, row: Area, cx: &Context) {
    let viewport = cx.viewport;
    let ends = viewport.px(64.0);
    let font = viewport.bold(16.0).squeezed(text, row.width() - ends + 1);
    let width = (font.width(text) + ends).min(row.width());
    let ribbon = Area::centred(row.centre(), width, viewport.px(30.0));
    list.panel(ribbon, ribbon.height() / 2, GOLD);
    list.write(
        text,
        ribbon.inset(ends / 2 - 1),
        None,
        font,
        GOLD.lettering(),
    );
    for side in [-1.0, 1.0] {
        let at = ribbon.centre() + point(side * (width as f32 / 2.0 - viewport.fine(17.0)), 0.0);
        list.star(at, point(0.0, viewport.fine(8.0)), 4, 0.4, GOLD.lettering());
    }
}

/// Scraps in the snakes' colours are thrown up from the middle, and flutter down.
fn confetti(list: &mut DisplayList, party: f32, cx: &Context) {
    if party >= 1.0 {
        return;
    }
    let (board, mut random) = (cx.layout.board(), Random::new(1));
    let reach = board.width().max(board.height()) as f32;
    let mut chance = || random.below(1000) as f32 / 1000.0;
    for scrap in 0..CONFETTI {
        let throw = Point::at_turn(0.5 + 0.5 * chance()) * (0.1 + 0.5 * chance());
        let fall = point(0.0, party * party * (0.5 + 0.4 * chance()));
        let at = board.centre() + (throw * ease_out(party * 3.0) + fall) * reach;
        let half =
            Point::at_turn(chance() + party * (1.0 + 3.0 * chance())) * cx.viewport.fine(4.0);
        let colour = Colour::from(cx.view.theme.skin(scrap % MAX_SNAKES).body);
        list.faded(4.0 * (1.0 - party), |list| {
            list.line([at - half, at + half], cx.viewport.fine(2.6), colour);
        });
    }
}

/// Beside or under the board where there is room, and otherwise where it hides least.
fn place<'a>(banner: &'a Banner, cx: &Context) -> (Card<'a>, Area) {
    let (viewport, layout, board) = (cx.viewport, &cx.layout, cx.layout.board());
    let margin = layout::margin(viewport);
    let page = viewport.page().inset(margin / 2);

    let beside = layout
        .stage
        .edge(Right, layout.stage.right - board.right - margin);
    if beside.width() >= viewport.px(NARROWEST + 20.0) {
        let card = Card::new(banner, beside.width().min(viewport.px(WIDEST)), cx);
        let top = board.centre().y as i32 - card.height / 2;
        let area = Area::new(beside.left, top, card.width, card.height);
        return (card, area.kept_in(page));
    }

    let is_over = cx.view.game.outcome().is_some();
    // With no room above or below the snake, a narrow card can still go beside it.
    let widest = if viewport.is_short() && !is_over {
        NARROWEST + 30.0
    } else {
        WIDEST
    };
    let card = Card::new(banner, (page.width() - margin).min(viewport.px(widest)), cx);
    let middle = Area::centred(board.centre(), card.width, card.height);
    let mut room = layout
        .floor
        .inset(viewport.px(14.0))
        .joined(middle)
        .within(page);
    if viewport.is_touch() && !viewport.is_short() {
        room.bottom = page.bottom;
    } else if viewport.is_short() && !is_over {
        room.right = page.right;
    }
    // A game that goes on must be seen. The card of one that is over may as well stay in the middle.
    let columns: &[i32] = if is_over {
        &[3]
    } else {
        &[3, 2, 4, 1, 5, 0, 6]
    };
    let (free_x, free_y) = (room.width() - card.width, room.height() - card.height);
    let mut places = vec![middle.kept_in(page)];
    for column in columns {
        for row in 0..=6 {
            let (left, top) = (room.left + free_x * column / 6, room.top + free_y * row / 6);
            places.push(Area::new(left, top, card.width, card.height).kept_in(page));
        }
    }
    let cost = |area: &Area| {
        let on_floor =
            area.within(layout.floor).pixel_count() as f32 / area.pixel_count().max(1) as f32;
        let off_centre = (area.centre() - middle.centre()).length() / page.height().max(1) as f32;
        board::hidden_by(*area, cx) + 0.5 * on_floor + 0.5 * off_centre
    };
    let costs = places.into_iter().map(|area| (cost(&area), area));
    let best = costs.min_by(|one, other| one.0.total_cmp(&other.0));
    (card, best.map_or(middle, |(_, area)| area))
}
