//! A rough map of Australia, in the units of a picture.

use crate::language::Phrase;
use crate::ui::figures::Place;

pub struct Region {
    pub name: Phrase,
    /// Where its number goes.
    pub middle: Place,
    /// How far from there a tap counts. A later region is on top.
    pub reach: f32,
    pub outline: &'static [(u16, u16)],
}

/// Between the regions, which count from 1.
pub const BORDERS: [(u8, u8); 9] = [
    (1, 2),
    (1, 3),
    (2, 3),
    (2, 4),
    (3, 4),
    (3, 5),
    (3, 6),
    (4, 5),
    (5, 6),
];

#[rustfmt::skip]
pub const REGIONS: [Region; 7] = [
    Region {
        name: Phrase::new("Western Australia", "Australia de Vest"),
        middle: (98.0, 204.0),
        reach: 75.0,
        outline: &[
            (180, 66), (172, 65), (158, 52), (142, 61), (130, 83), (121, 96), (113, 85),
            (106, 105), (92, 124), (66, 133), (45, 137), (17, 153), (10, 179), (11, 207),
            (25, 243), (34, 276), (33, 294), (26, 298), (28, 307), (57, 317), (80, 302),
            (120, 302), (129, 291), (150, 281), (180, 274),
        ],
    },
    Region {
        name: Phrase::new("Northern Territory", "Teritoriul de Nord"),
        middle: (230.0, 127.0),
        reach: 50.0,
        outline: &[
            (180, 66), (188, 66), (194, 43), (205, 33), (220, 31), (214, 21), (246, 33),
            (267, 33), (256, 51), (252, 67), (280, 86), (280, 204), (180, 204),
        ],
    },
    Region {
        name: Phrase::new("South Australia", "Australia de Sud"),
        middle: (253.0, 243.0),
        reach: 44.0,
        outline: &[
            (180, 204), (312, 204), (312, 354), (299, 340), (294, 325), (281, 323), (284, 308),
            (276, 317), (268, 318), (277, 291), (255, 314), (238, 286), (205, 272), (180, 274),
        ],
    },
    Region {
        name: Phrase::new("Queensland", "Queensland"),
        middle: (349.0, 167.0),
        reach: 62.0,
        outline: &[
            (280, 86), (307, 100), (319, 67), (320, 36), (329, 14), (342, 59), (360, 66),
            (371, 116), (398, 134), (408, 158), (420, 162), (422, 174), (446, 198), (450, 231),
            (428, 240), (415, 236), (400, 241), (312, 241), (312, 204), (280, 204),
        ],
    },
    Region {
        name: Phrase::new("New South Wales", "Noul Wales de Sud"),
        middle: (382.0, 278.0),
        reach: 42.0,
        outline: &[
            (312, 241), (400, 241), (415, 236), (428, 240), (450, 231), (443, 273), (426, 299),
            (413, 328), (412, 346), (392, 338), (390, 328), (354, 329), (338, 313), (312, 303),
        ],
    },
    Region {
        name: Phrase::new("Victoria", "Victoria"),
        middle: (337.0, 339.0),
        reach: 32.0,
        outline: &[
            (312, 303), (338, 313), (354, 329), (390, 328), (392, 338), (412, 346), (387, 351),
            (372, 366), (355, 355), (340, 362), (312, 354),
        ],
    },
    Region {
        name: Phrase::new("Tasmania", "Tasmania"),
        middle: (374.0, 411.0),
        reach: 36.0,
        outline: &[
            (348, 388), (372, 395), (397, 390), (394, 426), (376, 437), (358, 421),
        ],
    },
];
