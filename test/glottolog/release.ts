// A made-up release in the layout of Glottolog 5, and the same languoids in that of 4.0.
export const RELEASE = {
  'languages.csv': `ID,Name,Macroarea,Latitude,Longitude,Glottocode,ISO639P3code,Level,Family_ID,Language_ID
rive1234,Riverine,,5,5,rive1234,,family,,
uppe1234,Upper,,6,6,uppe1234,,family,rive1234,
lowe1234,Lower,,4,4,lowe1234,,family,rive1234,
amba1234,Ambá,Africa,1.5,2.5,amba1234,qaa,language,rive1234,
hill1234,Hill Amba,,,,hill1234,,dialect,rive1234,amba1234
boro1234,Boro,Africa,3,4,boro1234,qab,language,rive1234,
cela1234,Cela,Africa,5,6,cela1234,qac,language,rive1234,
tong1234,Tongo (West),Africa,7,8,tong1234,qad,language,rive1234,
tong1235,Tongo (East),Papunesia,-9,150,tong1235,qae,language,,
sign1238,Sign Language,,,,sign1238,,family,,
hand1234,Hand Talk,Eurasia,50,10,hand1234,qaf,language,sign1238,
`,
  'classification.nex': `#NEXUS
BEGIN TREES;
  tree rive1234 = [&R] ((amba1234:1,boro1234:1)uppe1234:1,(cela1234:1,tong1234:1)lowe1234:1)rive1234:1;
  tree sign1238 = [&R] (hand1234:1)sign1238:1;
END;
`,
};

export const OLD_RELEASE = {
  'glottolog-4.0-geo.csv': `glottocode,name,isocodes,level,macroarea,latitude,longitude
amba1234,Ambá,qaa,language,Africa,1.5,2.5
hill1234,Hill Amba,,dialect,,,
boro1234,Boro,qab,language,Africa,3,4
cela1234,Cela,qac,language,Africa,5,6
tong1234,Tongo (West),qad,language,Africa,7,8
tong1235,Tongo (East),qae,language,Papunesia,-9,150
hand1234,Hand Talk,qaf,language,Eurasia,50,10
`,
  'glottolog-4.0.newick': `((('Hill Amba [hill1234]':1)'Ambá [amba1234][qaa]-l-':1,'Boro [boro1234][qab]-l-':1)'Upper [uppe1234]':1,('Cela [cela1234][qac]-l-':1,'Tongo {West} [tong1234][qad]-l-':1)'Lower [lowe1234]':1)'Riverine [rive1234]':1;
('Tongo {East} [tong1235][qae]-l-':1)'Tongo {East} [tong1235][qae]-l-':1;
('Hand Talk [hand1234][qaf]-l-':1)'Sign Language [sign1238]':1;
`,
};

export const filesOf = (texts: Record<string, string>) =>
  Object.entries(texts).map(([name, text]) => ({ name, bytes: new TextEncoder().encode(text) }));
