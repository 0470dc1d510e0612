//! Colours and shapes. Looks that meet in a picture differ in glyph and icon too, so that
//! meaning never rests on colour alone.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// For terminals. ASCII, because other signs are twice as wide in some Korean fonts.
    pub glyph: char,
    /// An SVG path in a 24×24 box, to be filled. It may be empty.
    pub icon: &'static str,
    /// `0xRRGGBB` on a light page.
    pub light: u32,
    /// `0xRRGGBB` on a dark page.
    pub dark: u32,
}

impl Look {
    pub(crate) const fn new(glyph: char, icon: &'static str, [light, dark]: [u32; 2]) -> Self {
        Self { glyph, icon, light, dark }
    }
}

/// Declares constants, and a function that finds one by its name in any letter case.
macro_rules! named {
    ($find:ident -> $type:ty; $($name:ident = $value:expr;)+) => {
        $(pub const $name: $type = $value;)+

        pub fn $find(name: &str) -> Option<$type> {
            let all = [$((stringify!($name), $name)),+];
            all.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
        }
    };
}

// Each for a light page and for a dark one.
named! {
    colour -> [u32; 2];
    PAPER = [0xffffff, 0x151a23];
    FROST = [0xe9eff6, 0x394454];
    SAND = [0xf5f0e4, 0x2c2f36];
    STONE = [0xc9ccd4, 0x474357];
    SLATE = [0x434c5e, 0x8791a3];
    MIST = [0xd5eaf8, 0x1d3347];
    SKY = [0xa5d0f2, 0x1c4a75];
    SEA = [0x2f74c8, 0x4a94e8];
    LAGOON = [0x7fd0e0, 0x1f6f85];
    MINT = [0xa2e0c6, 0x1d5f50];
    TEAL = [0x14866d, 0x45c9a5];
    LILAC = [0xcbbcf5, 0x54439a];
    SUN = [0xffe08a, 0xd9b64e];
    AMBER = [0xf7a440, 0xe88a2a];
    ROSE = [0xf9c9c4, 0x74363c];
    CHERRY = [0xd93a3a, 0xf0625d];
    NIGHT = [0x1c2b4a, 0xf3f6fb];
}

named! {
    icon -> &'static str;
    BLANK = "";
    BAN = "M4.5 12a7.5 7.5 0 0 1 15 0 7.5 7.5 0 0 1-15 0zM7.5 15.1l7.6-7.6a5.5 5.5 0 0 0-7.6 7.6z\
        M8.9 16.5a5.5 5.5 0 0 0 7.6-7.6z";
    BRICKS = "M3 5h8v4H3zM13 5h8v4h-8zM3 10.5h3v3.5H3zM8 10.5h8v3.5H8z\
        M18 10.5h3v3.5h-3zM3 15.5h8v4H3zM13 15.5h8v4h-8z";
    CLOUD = "M6.5 19a4.5 4.5 0 0 1-.6-9 6.2 6.2 0 0 1 12-.4A4.7 4.7 0 0 1 17.5 19z";
    CROSS = "M6 7.8 7.8 6 12 10.2 16.2 6 18 7.8 13.8 12 18 16.2 16.2 18 12 13.8 \
        7.8 18 6 16.2 10.2 12z";
    DIAMOND = "M12 6l6 6-6 6-6-6z";
    DOT = "M8 12a4 4 0 0 1 8 0 4 4 0 0 1-8 0z";
    DROP = "M12 4c3 4 5.5 7 5.5 10.2a5.5 5.5 0 0 1-11 0C6.5 11 9 8 12 4z";
    FLAG = "M7 4h2v1h10l-3 4 3 4H9v7H7z";
    FLAKE = "M11.2 5h1.6v14h-1.6zM17.7 7.8l.8 1.4-12.2 7-.8-1.4zM6.3 7.8l12.2 7-.8 1.4\
        -12.2-7z";
    FLAME = "M12 3c1 4 6 6 6 11a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .3 1.5 1 2.5 2 3C10.5 9 10.5 6 12 3z";
    HOUSE = "M12 4l9 8h-2.5v7H14v-5h-4v5H5.5v-7H3z";
    INFLOW = "M11 11H5l2-2-4-4 2-2 4 4 2-2zM13 11h6l-2-2 4-4-2-2-4 4-2-2z\
        M11 13H5l2 2-4 4 2 2 4-4 2 2zM13 13h6l-2 2 4 4-2 2-4-4-2 2z";
    LOCK = "M6 11h2V8.5a4 4 0 0 1 8 0V11h2v8H6zM10 11h4V8.5a2 2 0 0 0-4 0z";
    PLUS = "M10.5 5h3v5.5H19v3h-5.5V19h-3v-5.5H5v-3h5.5z";
    RISING_CLOUD = "M6.5 19a4.5 4.5 0 0 1-.6-9 6.2 6.2 0 0 1 12-.4A4.7 4.7 0 0 1 17.5 19z\
        M12 8l-4 4.5h2.7V17h2.6v-4.5H16z";
    SWAN = "M3 11.5c2.5 2 4.5.5 7 .5 1.8 0 3 .8 4 2 1.5-1.5-1.5-4-1.5-7a3.1 3.1 0 0 1 \
        6-1.1L21.5 8l-3.8.1C16.5 7 15.3 7 15.5 8.2c.3 2 3.8 3.8 3.8 7 0 2.8-2.3 4.3-5.8 4.3H10\
        c-4 0-6.5-3.5-7-8z";
    TRIANGLE = "M12 7l5.5 9.5h-11z";
    WAVE = "M4 12c2.7-3 5.3-3 8-1s5.3 2 8-1v2.4c-2.7 3-5.3 3-8 1s-5.3-2-8 1z";
    NORTH = "M12 3l8 9h-5v8H9v-8H4z";
    EAST = "M21 12l-9 8v-5H4V9h8V4z";
    SOUTH = "M12 21l-8-9h5V4h6v8h5z";
    WEST = "M3 12l9-8v5h8v6h-8v5z";
    RUBBLE = "M3 5h6L7 9H3zM16 5h5v4h-7zM3 10.5h4L9 14H3zM15 10.5h6V14h-4z\
        M3 15.5h6L7 19.5H3zM17 15.5h4v4h-6z";
    SOUTH_EAST = "M19 19H8l3.5-3.5L4 8l4-4 7.5 7.5L19 8z";
    BALL = "M4.5 12a7.5 7.5 0 0 1 15 0 7.5 7.5 0 0 1-15 0z";
    HOOP = "M4.5 12a7.5 7.5 0 0 1 15 0 7.5 7.5 0 0 1-15 0zM7.5 12a4.5 4.5 0 0 0 9 0 4.5 4.5 0 0 0-9 0z";
    LEAF = "M4 20C3 10 9 4 20 4c0 10-5 16-13.5 14.8L14 10z";
    LETTER = "M3 6h18l-9 7zM3 8l9 7 9-7v10H3z";
    MINUS = "M5 10.5h14v3H5z";
    SQUARE = "M6 6h12v12H6z";
    STAR = "M12 3l2.6 6.2 6.6.5-5 4.4 1.5 6.5-5.7-3.5-5.7 3.5 1.5-6.5-5-4.4 6.6-.5z";
    SPECKS = "M6 7h3v3H6zM15 6h2.5v2.5H15zM11 12h2.5v2.5H11zM6 16h2v2H6zM16 15h3v3h-3z";
}
