# Ways of saying given names whose spelling misleads, the commonest first. A player who says that their name is
# wrong is offered these before any guesses. Write a name in lower case and without accents.
aine: AWN-yuh
aisling: [ASH-ling, ASH-leen]
alicia: [uh-LEE-shuh, uh-LIS-ee-uh, ah-LEE-see-uh]
andrea: [AN-dree-uh, ahn-DRAY-uh, AHN-dree-uh]
aoibheann: [AY-veen, EE-vuhn]
bronagh: BROH-nuh
caoimhe: [KEE-vuh, KWEE-vuh]
cathal: KA-huhl
chiara: kee-AH-ruh
cian: KEE-uhn
ciara: [KEER-uh, see-AIR-uh]
ciaran: [KEER-uhn, keer-AWN]
cillian: KIL-ee-uhn
clodagh: KLOH-duh
dafydd: DAV-idh
deirdre: [DEER-druh, DEER-dree]
eilidh: AY-lee
elena: [eh-LAY-nuh, EL-uh-nuh, eh-LEE-nuh]
eoghan: OH-in
eoin: OH-in
geraint: GAIR-ighnt
grainne: GRAWN-yuh
guillaume: gee-OHM
guillermo: gee-YAIR-moh
ines: [ee-NES, ee-NEZ, ee-NESH]
jaime: [HIGH-may, JAY-mee]
jan: [YAHN, JAN]
javier: [hah-vee-AIR, zhah-vee-AY]
jean: [ZHAHN, JEEN]
jesus: hay-SOOS
joao: zhoo-OW
joaquin: wah-KEEN
jorge: [HOR-hay, ZHOR-zhee]
jose: [hoh-ZAY, zhoo-ZEH]
kirsten: [KEER-stuhn, KUR-stuhn]
leila: [LAY-luh, LEE-luh, LIGH-luh]
luis: [loo-EES, LOO-is]
maeve: MAYV
mairead: muh-RAYD
malgorzata: mow-goh-ZHAH-tuh
meadhbh: MAYV
megan: [MEG-uhn, MEE-guhn, MAY-guhn]
mhairi: [VAH-ree, MAH-ree]
nguyen: [WIN, nuh-WIN, noo-YEN]
niall: [NIGH-uhl, NEEL]
niamh: [NEEV, NEE-uhv]
oisin: [uh-SHEEN, OSH-een]
orlaith: OR-luh
padraig: [PAW-drig, PAW-rik]
qing: CHING
ralph: [RALF, RAYF]
roisin: [roh-SHEEN, ROH-sheen]
ruairi: [ROO-uh-ree, ROR-ee]
sadhbh: SIGHV
sanjay: [SUN-jay, SAHN-jay, SUN-jigh]
saoirse: [SEER-shuh, SUR-shuh, SAIR-shuh]
seamus: SHAY-muhs
sian: SHAHN
sinead: shih-NAYD
siobhan: [shih-VAWN, shuh-VAHN, shoo-VAWN]
sorcha: [SUR-uh-kuh, SOR-shuh]
tadhg: TIGHG
thandiwe: tahn-DEE-way
wojciech: VOY-chek
xavier: [ZAY-vee-er, eg-ZAY-vee-er, zah-vee-AY]
ximena: hee-MAY-nuh
xin: SHIN
yves: EEV
zoe: [ZOH-ee, ZOH, zoh-AY]
