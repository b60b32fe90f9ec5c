# How to say what the voices get wrong. docs/pronunciation.md has the key.
Eleanor: EL-uh-ner
Josephine: JOH-zuh-feen
Silas: SIGH-luhs
Viv: VIV
diphtheria: dif-THEER-ee-uh
hitchhiker: HICH-high-ker
laudanum: LAW-duh-nuhm
libra: LEE-bruh
michaelmas: MIK-uhl-muhs
patroness: PAY-truh-nis
rifleman: RIGH-fuhl-muhn
stagecoach: STAYJ-kohch
stagehand: STAYJ-hand
suppertime: SUP-er-tighm
wan: WAHN

# Words that are said in two ways, with enough around them to tell which.
are you close by: are you KLOHS by
water close: water KLOHZ
close your: KLOHZ your
she use: she YOOZ
what lives: what LIVZ
