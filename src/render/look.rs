//! The choices of how a picture looks.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::palette::Ink;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look {
    pub theme: Theme,
    pub pieces: Pieces,
    /// Pieces go without the badges that give their ranks.
    pub hides_badges: bool,
}

/// What a piece shows, in a game whose pieces have kinds.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Pieces {
    #[default]
    Characters,
    Pictograms,
    Letters,
}

impl Pieces {
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
    Contrast,
}

impl Theme {
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().unwrap();

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Red, green and blue.
    pub(super) const fn colour(self, ink: Ink) -> [u8; 3] {
        #[rustfmt::skip]
        let by_theme: [u32; 3] = match ink {
            //                  light       dark        contrast
            Ink::Paper =>      [0xF7_F0_E1, 0x1C_1F_26, 0xFF_FF_FF],
            Ink::Panel =>      [0xEA_DF_C8, 0x2E_33_3E, 0xE8_E8_E8],
            Ink::Text =>       [0x4A_39_28, 0xE4_E7_EE, 0x00_00_00],
            Ink::Faint =>      [0xB5_A5_88, 0x7C_85_96, 0x70_70_70],
            Ink::Board =>      [0xE6_C6_8F, 0x4B_54_65, 0xDA_DA_DA],
            Ink::Home =>       [0xD6_AE_72, 0x3C_44_53, 0xB4_B4_B4],
            Ink::Line =>       [0xA9_81_4C, 0x68_73_88, 0x00_00_00],
            Ink::Trail =>      [0xFB_E8_7E, 0x7A_66_22, 0xFF_EE_00],
            Ink::Arrow =>      [0x93_4A_05, 0xFF_D2_55, 0x00_00_00],
            Ink::OldTrail =>   [0xF8_EC_CB, 0x68_67_5C, 0xFF_FB_D6],
            Ink::OldArrow =>   [0x6F_59_3E, 0xD2_CB_B2, 0x48_48_48],
            Ink::Advised =>    [0xD9_BA_F5, 0x66_48_9C, 0xE6_C4_FF],
            Ink::Advice =>     [0x74_2B_C4, 0xDD_BB_FF, 0x5C_00_B0],
            Ink::Picked =>     [0x6F_B1_F2, 0x27_62_AE, 0x7C_C4_FF],
            Ink::Move =>       [0x1A_5B_B4, 0x8A_C4_FF, 0x00_35_B0],
            Ink::Threat =>     [0xF4_8F_80, 0x92_37_3C, 0xFF_A8_9C],
            Ink::Capture =>    [0xB4_12_28, 0xFF_9C_94, 0x98_00_12],
            Ink::OnMark =>     [0xFF_FF_FF, 0x14_16_1B, 0xFF_FF_FF],
            Ink::Win =>        [0x4F_C0_83, 0x1E_7A_4E, 0x3C_E0_84],
            Ink::Ivory =>      [0xFF_FA_EC, 0xF3_ED_DF, 0xFF_FF_FF],
            Ink::IvorySide =>  [0x66_52_36, 0xC4_BB_A6, 0x00_00_00],
            Ink::Red =>        [0xC4_2A_22, 0xC4_2A_22, 0xA8_00_00],
            Ink::Slate =>      [0x2E_31_39, 0x10_11_15, 0x00_00_00],
            Ink::SlateSide =>  [0x12_13_18, 0xB2_BA_CA, 0x00_00_00],
            Ink::SlateSheen => [0x6B_71_80, 0x4E_54_62, 0x60_60_60],
            Ink::Jade =>       [0x38_80_6C, 0x26_7A_66, 0x00_62_4A],
            Ink::JadeSide =>   [0x21_55_48, 0x86_D8_BD, 0x00_24_1A],
            Ink::White =>      [0xFF_FF_FF, 0xFF_FF_FF, 0xFF_FF_FF],
        };
        let [_, red, green, blue] = by_theme[self as usize].to_be_bytes();
        [red, green, blue]
    }
}
