"""The pictures on the game's cabinet and start screen: a gull, and the star underneath it."""

from termarcade.games.watchout.palette import strip

LARGE, SMALL = strip(
    """
    NNNllNNNNNNNNNNNNNNNN  NNlNNNNNNNNNN
    NNNlllNNNNNNwwwNNNNNN  NNllNNNwwNNNN
    NNNNllllNNNwwkwoooNNN  wNNllNwwkoNNN
    NwwNNllllwwwwwwoNNNNN  NwwwwwwwNNNNN
    NNwwwwwlllwwwwNNNNNNN  MMMwwwwMMMMMM
    MNMNwwwwwwwwwNMNMNMNM  MMMMMMMMMMMyM
    MMMMMMoMMoMMMMMMMMMMM  MMMwMMMMMMywy
    MMMMMMMMMMMMMMMMyyMMM  BMBwBMBMBMoyB
    MMMMMMwMMMMMMMMywwyMM  BBBBBBBBBBoBB
    MMMMMwwlMMMMMMMywwoMM  BBpppBBBBBBBB
    MMMMMwmwMMMMMMMMooMMM  BpkskpBBBBwBB
    BMBMBMBMBMBMBMBMBoBMB  BpwswpBBBByBB
    BBBBBpppBBBBBBBBBfBBB  BssrssBBBwiiB
    BBBBpwpppBBBBBBBBBBBB  evvsvveeeyiye
    BBBppyyyppBBBBBBBwwBB
    BBppsssssppBBBBBByoBB
    BBpswkskwspBBBBBByoBB
    BBpswwswwspBBBBBByoBB
    BBwsssrssswBBBBBwwwlB
    BBwssrkrsswBBBBwiiiib
    BBBBssrssBBBBBBykykyk
    BBBBBsssBBBBBBBwiiiib
    eevvvwwwvvveeeeyyybyy
    evvvvvvvvvvveeeykyeyk
    """,
    N=0x00005F,
    M=0x000087,
)
