"""The six celebrities: a portrait, then calm and alarmed at the full size, and at the compact."""

FACES = {
    "Dame Fifi": """
        .......ppppppp.......  ....ppp....  ....ppp....  ..ppp..  ..ppp..
        ......ppwwppqpp......  ...pwppp...  ...pwppp...  .pwppq.  .pwppq.
        .....ppwpppppqqp.....  ..pwppppq..  ..pwppppq..  .ppypp.  .ppypp.
        .....qpppppppppq.....  ..ppppqqq..  ..ppppqqq..  psssssp  psksksp
        ....pqqpppypppqqp....  .ppyyyyypp.  .ppyyyyypp.  psksksp  pswswsp
        ....ppppypypypppp....  .ppssssspp.  .ppssssspp.  psssssp  psssssp
        ...pppyyyyTyyyyppp...  .psbbsbbsp.  .pswkskwsp.  wssrssw  wsrkrsw
        ...ppppppppppppppp...  .pswkskwsp.  .pswwswwsp.  ..sss..  ..srs..
        ..pppqqsssssssqqppp..  .wsssusssw.  .wsssrsssw.  .vvwvv.  .vvwvv.
        ..ppqsssssssssssqpp..  .wssrrrssw.  .wssrkrssw.
        ..ppsbbbsssssbbbspp..  ...ssrss...  ...ssrss...
        ..ppkkkkkssskkkkkpp..  ....sss....  ....sss....
        ..qpswBkwssswkBwspq..  .vvvwwwvvv.  .vvvwwwvvv.
        ...qsssssssssssssq...
        ...wsffsssusssffsw...
        ...wssssssssssessw...
        ...wssssrrsrrssssw...
        .....ssrrwwwrrss.....
        ......ssrrrrrss......
        ..vvv..sssssss..vvv..
        .vVvvvwsuuuuuswvvvVv.
        vvvVvvvwwwwwwwvvvVvvv
    """,
    "Rex Riot": """
        ....r....r.....r.....  ..r..r..r..  ..r..r..r..  r.rr.r.  r.rr.r.
        ....rr...rr...rr.....  r.rr.rr.r.r  r.rr.rr.r.r  .rrrrrr  .rrrrrr
        r...rrr.rrrr.rrr...r.  .rrfrrfrrr.  .rrfrrfrrr.  rrfrrr.  rkkkkkr
        .rr.rfrrrfrrrrfr.rr..  rrfrrfrrrrr  rrfrrfrrrrr  rsssssr  rsksksr
        ..rrrfrrrfrrrfrrrrr..  .rrrsrrsrr.  .kkkkkkkkk.  kkkkkkk  sswswss
        rrrrrrfrrfrrfrrrrrrrr  .rsssssssr.  .rkkkskkkr.  skkskks  sssssss
        .rrrrrrrrrrrrrrrrrrr.  .kkkkkkkkk.  .sswkskwss.  .sssss.  .sskss.
        ..rrrrsrrrsrrrsrrrr..  .skikskiks.  .sswwswwss.  .sswss.  ..sks..
        .rrrssssrsssrssssrrr.  .sssssssss.  .sssssssss.  .bbsbb.  .bbsbb.
        ..ersssssssssssssre..  .ysswwwsss.  .ysskkksss.
        ..ekkkkkkkkkkkkkkke..  ...sssss...  ...skfks...
        ...skiwkkkskiwkkks...  ....sss....  ....sss....
        ..sskikkkssskikkkss..  .bblbwblbb.  .bblbwblbb.
        ..ssskkkssssskkksss..
        ...yssssssusssssss...
        ...ysssssssssssss....
        ....ssseeeeeeesss....
        .....ssewwwwwess.....
        ......ssefffess......
        ..l.bb.sssssss.bb.l..
        .bbbbBbbuuuuubbBbbbb.
        bblbbbBbwwwwwbBbbblbb
    """,
    "Lord Plume": """
        .....VvVVVVVVVVV..TT.  ..VVVVVVV.T  ..VVVVVVV.T  .VVVVV.  .VVVVV.
        .....VvVVVVVVVVV.TTT.  ..VvVVVVVTT  ..VvVVVVVTT  .VVVVV.  .VVVVV.
        .....VvVVVVVVVVVTTT..  ..VvVVVVVT.  ..VvVVVVVT.  .yyyyy.  VVVVVVV
        .....VvVVVVVVVVVTT...  ..yyyyyyy..  ..yyyyyyy..  VVVVVVV  .sksks.
        .....yyyyyyyyyyT.....  VVVVVVVVVVV  VVVVVVVVVVV  .sksky.  .swswy.
        .V...aaaaaaaaaaa...V.  .lssssyyyl.  .lsssssssl.  .sssss.  wsssssw
        .VVVVVVVVVVVVVVVVVVV.  .lswksykyl.  .lswkskwsl.  wwwwwww  .wwwww.
        ...llsuuuuuuwwwwll...  ..ssssyyy..  w.swwswws.w  ..sss..  ..sks..
        ...lswwwwssssssssl...  w.sssusss.w  .wwssssswwy  .lrrrl.  .lrrrl.
        ...lssssssssyyyssl...  .wwwwswwww.  ..swwwwwsyy
        ..slsswksssyikiysls..  ...swwws...  ...skkks...
        ..sssssssssyiiiysss..  ....sss....  ....sks....
        ...sssssssusyyysys...  .ggwrrrwgg.  .ggwrrrwgg.
        .w..sffssuuussffs..w.
        .ww.ssswwwswwwsss.ww.
        ..wwwwwwwwwwwwwwwww..
        ...wwwwwssesswwwww...
        ......sssssssss..y...
        .......sssssss...y...
        ..gggwwuuuuuuuwwggg..
        .ggdggwrrwrwrrwggdgg.
        gggdggwrrrerrrwggdggg
    """,
    "Coco Nova": """
        ......vvvvvvvvv......  ...vvvvv...  ...vvvvv...  .vvvvv.  .vvvvv.
        ....vvvvvvvvvvvvv....  .vvvvvvvyv.  .vvvvvvvyv.  vvvvyvv  vvvvyvv
        ..vvvvVvvvvvvvVyvvv..  vvVvvvvywyv  vvVvvvvywyv  vvvvvvv  vvvvvvv
        .vvvvvvvvVvVvvyyyvvv.  vvvvvVvvyvv  vvvvvVvvyvv  vvhhhvv  vhkhkhv
        .vvVvvvvvvvvvyywyyvv.  vVvhhhhhvVv  vVvhhhhhvVv  vhkhkhv  vhwhwhv
        vvvvvvVvvvvvvvyyyvvvv  vvhhhhhhhvv  vvhwkhkwhvv  vhhhhhv  vhhhhhv
        vvvvvvvhhhhhhhyvyvvvv  vvhwkhkwhvv  vvhwwhwwhvv  yhhwhhy  yhrkrhy
        vVvvvhhhhhhhhhhhvvvVv  .vhhhhhhhv.  .vhhhhhhhv.  ..hhh..  ..hrh..
        vvvvhhkkhhhhhkkhhvvvv  .yhhhnhhhy.  .yhhhrhhhy.  .yyhyy.  .yyhyy.
        vvvvhhhhhhhhhhhhhvvvv  y.hrwwwrh.y  y.hhrkrhh.y
        vvVvhTTTThhhTTTThvVvv  .y.hrrrh.y.  .y.hhrhh.y.
        .vvvkwkkwhhhwkkwkvvv.  ....hhh....  ....hhh....
        .vvvhhhhhhhhhhhhhvvv.  .yyyahayyy.  .yyyahayyy.
        ..vvhhhhhhnhhhhhhvv..
        ...yhuuhhnnnhhuuhy...
        ..y.hhrhhhhhhhrhh.y..
        ..y.yhhrwwwwwrhhy.y..
        ...y.hhhrrrrrhhh.y...
        .......hhhhhhh.......
        ........nnnnn........
        ..hhyyhhhhhhhhhyyhh..
        .hhyywyyhhhhhyywyyhh.
    """,
    "Tex Buckle": """
        .......ccc.ccc.......  ...cc.cc...  ...cc.cc...  ..ccc..  ..ccc..
        ......ccccccccc......  ...ccccc...  ...ccccc...  c.nnn.c  c.nnn.c
        ......cccctcccc......  c..ccccc..c  c..ccccc..c  ccccccc  ccccccc
        c.....cccctcccc.....c  cc.nnnnn.cc  cc.nnnnn.cc  .nuuun.  .ukuku.
        cc...nnnnnynnnnn...cc  .ccccccccc.  .ccccccccc.  .ukuku.  .uwuwu.
        .ccccnnnnnnnnnnncccc.  ..nuuuuun..  ..uwkukwu..  .uuuuu.  .nnnnn.
        .tccccccccccccccccct.  .uuwkukwuu.  .uuwwuwwuu.  .nnnnn.  .nukun.
        ...ttttttttttttttt...  .uuuuuuuuu.  .uuuuuuuuu.  .nuuun.  ..uku..
        ....knnnnnnnnnnnk....  ..ukkkkku..  ..ukkkkku..  .brrrb.  .brrrb.
        ....kukkkuuukkkuk....  ..kuwwwuk..  ..kueeeuk..
        ...ukuuuuuuuuuuuku...  ..kuuuuuk..  ..kueeeuk..
        ...uuuwBuuuuukkuuu...  ...rrrrr...  ...rrrrr...
        ...uuuuuuuuuuuuuuu...  .bbbrwrbbb.  .bbbrwrbbb.
        ....uuuuuunuuuuuu....
        ....uuukkkkkkkuuu.y..
        ....uukkkkkkkkkuyy...
        ....uukuwwwwwuyyu....
        .....ukuuuuuuuku.....
        ......uuuunuuuu......
        ...bbrrrrrrrrrrrbb...
        .bbBbbrwrrrrrwrbbBbb.
        bbbybbbbrrwrrbbbbBbbb
    """,
    "DJ Wobble": """
        ......GGGGGGGGG......  ...GGGGG...  ...GGGGG...  ..GGG..  ..GGG..
        ....GGHHHHHHHHHGG....  ..G.....G..  ..G.....G..  .GsssG.  .GsssG.
        ...GH...........HG...  .G.sssss.G.  .G.sssss.G.  GsssssG  GsksksG
        ..GH...sssssss...HG..  .GsscssssG.  .GsoosoosG.  GsksksG  GswswsG
        ..G..ssccsssssss..G..  GGsoosoosGG  GGswkskwsGG  GsssssG  GsssssG
        ..G.sscssssssssss.G..  GHswkskwsHG  GHswwswwsHG  .ooooo.  .ooooo.
        ..G.sssssssssssss.G..  GHsssssssHG  GHsssssssHG  .oowoo.  .ookoo.
        .GGGsooosssssooosGGG.  GGsssusssGG  GGsooooosGG  ..ooo..  ..oko..
        GGHGsssssssssssssGHGG  ..ooooooo..  ..ookkkoo..  .TToTT.  .TToTT.
        GHHGswwwssssswwwsGHHG  ..oowwwoo..  ..ookkkoo..
        GHHGswkkssssskkwsGHHG  ..ooooooo..  ..ooooooo..
        GHHGsssssssssssssGHHG  ...ooooo...  ...ooooo...
        GGHGsffsssusssffsGHGG  .TTToooTTT.  .TTToooTTT.
        .GGGossssuuussssoGGG.
        ...oossooooooossoo...
        ...oooookkkkkooooo...
        ...ooooowwwwwooooo...
        ...onoooorrroooono...
        ....oonooooooonoo....
        ..TTToooononooooTTT..
        .TTyTToooooooooTTyTT.
        TTTTyyTToooooTTyyTTTT
    """,
}
