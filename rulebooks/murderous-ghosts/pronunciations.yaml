# How to say what the voices get wrong. docs/pronunciation.md has the key.
Amos: AY-muhs
Hudak: HOO-dak
Jonas: YOH-nahs
Kaunas: KOW-nahs
Novotny: nuh-VOT-nee
Pulaski: puh-LAS-kee
Tobin: TOH-bin
Varnas: VAR-nahs
barroom: BAR-room
basted: BAY-stid
creosote: KREE-uh-soht
extractor: ek-STRAK-ter
lozenge: LOZ-inj
micrometer: migh-KROM-ih-ter
ringed: RINGD
sateen: sa-TEEN

# Words that are said in two ways, with enough around them to tell which.
a bass boat: a BASS boat
an invalid's: an IN-vuh-lidz
basket read: basket RED
want read: want RED
spine bows: spine BOWZ
rim and close: rim and KLOHZ
see close her: see KLOHZ her
hands close over: hands KLOHZ over
joints close: joints KLOHZ
fingers close: fingers KLOHZ
you close enough: you KLOHS enough
excuse me: ek-SKYOOZ me
excused: ek-SKYOOZD
and live: and LIV
live through: LIV through
scalp tears: scalp TAIRZ
no tear: no TAIR
end winds: end WIGHNDZ
skin winds: skin WIGHNDZ
somebody winds: somebody WIGHNDZ
wound on: WOWND on
wound around: WOWND around
