"""The cabinet's screen: the Destroyer splits a planet under a burning star."""

from termarcade.engine.picture import picture

_PALETTE = {
    "_": 0x080818,
    ":": 0x1C1040,
    "*": 0x8787AF,
    "W": 0xFFFFFF,
    "Y": 0xFFFF5F,
    "O": 0xFFAF00,
    "R": 0xFF5F00,
    "r": 0xAF0000,
    "A": 0x5FAFFF,
    "B": 0x005FD7,
    "b": 0x000087,
    "L": 0xAFFF5F,
    "G": 0x5FD700,
    "g": 0x008700,
    "P": 0xFF5FFF,
    "S": 0xBCBCBC,
}

POSTERS = (
    picture(
        """
        YYOr_AAOB___*
        YOr_AAGYBB___
        Or_AGGORBBb__
        r__AABYBGgb_:
        _*_ABBOYBbb::
        ____BRWObb:::
        __:::OWO:::*_
        :::L::W::L:__
        ::_L_:W:_L___
        *__G_LWL_G___
        ___GGLPLGG__*
        __gGLLLLLGg__
        __g__GgG__g__
        _____O_O_____
        """,
        _PALETTE,
    ),
    picture(
        """
        WWYYOr__*__O_____*___
        WYYOOr__AAAYBB_______
        YYYOr__AAGGOBBB__R___
        YOOr__AAGGGYRBBb___::
        OOr___AGGAOYBGgb__:::
        rr__O_AAABYBBGgb_::*:
        ______ABBROYBBbb:::::
        _*____BGGBYORBbb:S:S:
        ___R__:BGRYYObb::SSS_
        _____:::BOWWYb::::r__
        ___:::::OYWYO:O::____
        S:S::::R:OWO:::___R__
        SSS::L::::W::::L_____
        :r:::L:::_W____L___*_
        ::___L____W____L_____
        _R________L__________
        _____L___LWL___L_____
        *____G___LWL___G_____
        _____GG_GLPLG_GG___::
        ___g_GLGLLPLLGLG_g:::
        ___gGGLLLLLLLLLGGg:*:
        ____ggG_GgLgG_Ggg::::
        __*___g__Y_Y__g::::__
        _________R_R_::::____
        """,
        _PALETTE,
    ),
)
