"""The food, the cars and the washing, each at the full size and then at the compact."""

PROPS = {
    "Burger": """
        ....ooooo....  ..ooooo..
        ..oocooooco..  .ocoooco.
        .ooooocooooo.  .ooooooo.
        .ocoooooooco.  GGGGGGGGG
        .nnnnnnnnnnn.  .rrrrrrr.
        GGGHGGGGGHGGG  yyyyyyyyy
        .rrrfrrrfrrr.  eeyeeeyee
        yyyyyyyyyyyyy  .ooooooo.
        eeyyeeeeeyyee
        .eeyeeeeeeye.
        .ooooooooooo.
        ..nnnnnnnnn..
    """,
    "Cake": """
        ......y......  ....y....
        ......i......  ....i....
        ....r.i.r....  ..wwwww..
        ...wwwwwww...  ..ppppp..
        ...pwpwpwp...  .wrwwwrw.
        ...ppppppp...  .pwpwpwp.
        .rwwwrwrwwwr.  .ppppppp.
        .wwpwwwwwpww.  lllllllll
        .pwpppwpppwp.
        .qqqqqqqqqqq.
        .ppppppppppp.
        lllllllllllll
    """,
    "Pizza": """
        ..nnnnnnnnn..  .nnnnnnn.
        nnooooooooonn  nooooooon
        noyyyyyyyyyon  .yryyyGy.
        .yyrryyyyGyy.  .yyyyryy.
        .yyrryyyyyyy.  ..yyyyy..
        ..yyyyyrryy..  ..yyryy..
        ..yGyyyrryy..  ...yyy...
        ...yyyyyyy...  ....y....
        ...yyrryyy...
        ....yrryy....
        .....yyy.....
        ......y......
    """,
    "Roast": """
        ..........w..  .......w.
        ...l......ww.  ......ww.
        ..l......w...  ..oo.nn.w
        ........nn..w  .ocoonnw.
        ...ooo.nnn.ww  oooonnon.
        .oocoonnnnww.  nooooonn.
        .ocooonnnonn.  GnnnnnnrG
        oooooonnonnn.  .lllllll.
        noooooooonnn.
        nnnooooonnnnn
        GGnnnnnnnnrGG
        .lllllllllll.
    """,
    "Sundae": """
        ......r...o..  ....r..o.
        .....rrr.oo..  ...wwwo..
        ....wwwwwo...  .ppwwwGG.
        ...wwwwwww...  ppppnGGGG
        .pppwwwwlGGG.  .iiiiiii.
        pwpppnnnGcGGG  ..iiiii..
        pppppnnnGGGGG  ....i....
        .iiiiiiiiiii.  ..iiiii..
        ..iwiiiiiii..
        ....iiiii....
        ......i......
        ...iiiiiii...
    """,
    "Melon": """
        ......f......  ....f....
        .....fff.....  ...fff...
        .....fkf.....  ...fkf...
        ....fffff....  ..fffff..
        ...ffkfkff...  .ffkfkff.
        ...fffffff...  cfffffffc
        ..fkffkffkf..  GcccccccG
        .fffffffffff.  .GGGGGGG.
        cfffkfffkfffc
        GccfffffffccG
        HGGcccccccGGH
        .HHGGGGGGGHH.
    """,
    "Limousine": """
        ....wwwwwwwww......  ..wwwwwwww...
        ...wiwiiwiiwiw.....  .wiwiiwiiiw.y
        ..wiiwiiwiiwiiw...y  wwwwwwwwwwwww
        wwwiiwiiwiiwiiiwwww  rwwwaaaaawwwc
        rwwwwwwwwwwwwwwwwwc  .klk.....klk.
        lwkkkwaaaaaaawkkkwl  .kkk.....kkk.
        ..klk.........klk..
        ..kkk.........kkk..
    """,
    "Supercar": """
        ........rr.........  rr..rrri.....
        rrr...rrrrri.......  .e.rriiii....
        .e...rriiiiii......  rrrrrrfffrrr.
        rrrrrrriiiiiiirr...  yrrrkrrrrrrrc
        yrrrrrrffffffrrrrrc  .kykeeeeekyke
        rrkkkrkkrrrrrrkkkrr  .kkk.....kkk.
        .ekykeeeeeeeeekykee
        ..kkk.........kkk..
    """,
    "Roadster": """
        ...........l.......  .......l.....
        .....w.....il......  ...ww..il....
        ..pppww..k.iil.....  .ppppppppppp.
        .pppppppppppppppp..  rpppwwwwwpppc
        rpppppppwppppppppcc  .kwkqqqqqkwk.
        lpkkkpwwwwwwwpkkkpl  .kkk.....kkk.
        .qkwkqqqqqqqqqkwkq.
        ..kkk.........kkk..
    """,
    "Vintage": """
        ..ccccccccc........  .ccccccc.....
        ..GiiiGiiiG........  .GiiGiiG...y.
        ..GiiiGiiiG.....y..  .GGGGGGGGGGly
        l.GGGGGGGGGGGGGGly.  HHHHGGGGHHHH.
        lHHHHGGyGGGHGHHHHl.  .kckHHHHHkck.
        .HkkkHGGGGGGGHkkkH.  .kkk.....kkk.
        ..kckHHHHHHHHHkck..
        ..kkk.........kkk..
    """,
    "Off-roader": """
        ...l.l.l.l.cc......  .oooooooo....
        ..ooooooooooo......  .oiioiiio....
        ..oiiioiioiiio.....  goooooooooooc
        g.oiiioiioiiioooo..  gkkkoonookkko
        goooooooooooooooocl  .klknnnnnklk.
        gokkkkoonoooookkkkl  .kkk.....kkk.
        ..kllknnnnnnnnkllk.
        ..kkkk........kkkk.
    """,
    "Coupe": """
        .......bbbb........  ....bbbb.....
        .....bbiibiii......  ..bbiibii....
        ...bbbiiibiiii.....  .bbbbbbbbbbb.
        .bbbbbbbbbbbbbbbb..  rbbbbwwbbbbbc
        rbbbbbbbwwbbbbbbbbc  .klkBBBBBklk.
        lbkkkbbbwwbbbbkkkbl  .kkk.....kkk.
        .BklkBBBBBBBBBklkB.
        ..kkk.........kkk..
    """,
    "Shirts": """
        gngggggngggngggggng  gngggngngggng
        wwww.wwww.iiii.iiii  wwwlww.iiiiii
        wwwwlwwww.iiiibiiii  wwwwww.ibbbbi
        w.wwwww.w.i.bbbbb.i  .wwlw...iiii.
        ..wwlww.....iiiii..  .wwww...bbbb.
        ..wwwww.....bbbbb..  .wwlw...iiii.
        ..wwlww.....iiiii..
        ..wwwww.....bbbbb..
    """,
    "Bloomers": """
        gngggggngggngggnggg  gngggnggnggng
        .ppppppp...ww..yy..  .ppppp..w..y.
        wwwwrwwww..rr..GG..  wwrwwrw.r..G.
        wrwwwwwrw..ww..yy..  rwwwwww.w..y.
        wwwrwwwww..rr..GG..  wwr.wrw.r..G.
        wwww.wrww..ww..yy..  ppp.ppp.ww.yy
        wrww.wwww..www.yyyy
        .ppp.ppp...wwr.yyGG
    """,
    "Towels": """
        ...wwwwwww...  ..wwwww..
        ..wlllllllw..  .iiiiiii.
        ..iiiiiiiii..  .ppppppp.
        ..ibbbbbbbi..  aaaaaaaaa
        .ppppppppppp.  nanananan
        .pqqqqqqqqqp.  .nananan.
        aaaaaaaaaaaaa  .ananana.
        nanananananan  .nnnnnnn.
        .nananananan.
        .ananananana.
        .nananananan.
        ..nnnnnnnnn..
    """,
}
