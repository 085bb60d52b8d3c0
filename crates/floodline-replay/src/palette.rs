//! The colours of every renderer. The hues are Okabe and Ito's, which colour-blind readers can tell
//! apart.

use floodline_problem::story::{Form, Ink, Key, Paint};

pub type Rgb = [u8; 3];

/// How much ink a spread leaves on the floor, in percent, by its age. The front is brightest, and
/// fades in three steps.
pub const STRENGTHS: [u8; 4] = [100, 72, 56, 44];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub fn ink(self, ink: Ink) -> Rgb {
        self.pick(match ink {
            Ink::Paper => [0xffffff, 0x14171c],
            Ink::Floor => [0xf1efe9, 0x262b33],
            Ink::Wall => [0x4a505c, 0x8a93a3],
            Ink::Pen => [0x16191f, 0xf4f4f0],
            Ink::Orange => [0xe69f00; 2],
            Ink::Sky => [0x56b4e9; 2],
            Ink::Green => [0x009e73; 2],
            Ink::Yellow => [0xf0e442; 2],
            Ink::Blue => [0x0072b2, 0x1a8fd6],
            Ink::Red => [0xd55e00; 2],
            Ink::Purple => [0xb5488a, 0xcc79a7],
        })
    }

    /// The colour of a spread `age` steps after it came.
    pub fn faded(self, ink: Ink, age: u32) -> Rgb {
        if matches!(ink, Ink::Paper | Ink::Floor | Ink::Wall) {
            return self.ink(ink);
        }
        self.thinned(ink, STRENGTHS[(age as usize).min(STRENGTHS.len() - 1)])
    }

    /// The floor with so many percent of an ink on it.
    pub fn thinned(self, ink: Ink, strength: u8) -> Rgb {
        let (ink, floor, strength) = (self.ink(ink), self.ink(Ink::Floor), u32::from(strength));
        std::array::from_fn(|at| {
            ((u32::from(ink[at]) * strength + u32::from(floor[at]) * (100 - strength)) / 100) as u8
        })
    }

    pub fn of(self, paint: Paint) -> Rgb {
        self.faded(paint.key.ink, paint.age)
    }

    /// On the board and in the legend alike. Only a front is brighter.
    pub fn of_key(self, key: Key) -> Rgb {
        let is_pale = matches!(key.form, Form::Fill | Form::Vertex);
        self.faded(key.ink, if is_pale { Paint::AT_REST } else { 0 })
    }

    /// For rulers and rims.
    pub fn faint(self) -> Rgb {
        self.pick([0x5f6673, 0x9aa3b2])
    }

    /// An ink made dark or light enough for text.
    pub fn lettering(self, ink: Ink) -> Rgb {
        let (ink, pen) = (self.ink(ink), self.ink(Ink::Pen));
        std::array::from_fn(|at| ((3 * u32::from(ink[at]) + u32::from(pen[at])) / 4) as u8)
    }

    /// A time that lies past the story's end has the hue of its spread. But on any other ground than
    /// the floor, only black or white can be read.
    pub fn of_number(self, paint: Paint) -> Rgb {
        let later = paint.later.filter(|_| is_bare(paint.key));
        later.map_or(text_on(self.of(paint)), |spread| self.lettering(spread.ink))
    }

    /// For borders.
    pub fn edge(self) -> Rgb {
        self.pick([0xd9d7d0, 0x39404b])
    }

    fn pick(self, [light, dark]: [u32; 2]) -> Rgb {
        let [_, red, green, blue] = if self == Self::Light { light } else { dark }.to_be_bytes();
        [red, green, blue]
    }
}

pub fn is_bare(ground: Key) -> bool {
    matches!(ground.ink, Ink::Paper | Ink::Floor)
}

pub fn css([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Black or white, whichever reads better on `background`.
pub fn text_on(background: Rgb) -> Rgb {
    let [red, green, blue] = background.map(u32::from);
    let is_bright = 299 * red + 587 * green + 114 * blue > 125_000;
    if is_bright { Theme::Light.ink(Ink::Pen) } else { Theme::Light.ink(Ink::Paper) }
}
