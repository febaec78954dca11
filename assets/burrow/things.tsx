<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.11.2" name="things" tilewidth="312" tileheight="200" tilecount="247" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" x="60" y="1722" width="44" height="64">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="0" duration="180"/>
   <frame tileid="1" duration="180"/>
   <frame tileid="2" duration="180"/>
   <frame tileid="3" duration="180"/>
   <frame tileid="4" duration="180"/>
   <frame tileid="5" duration="180"/>
   <frame tileid="6" duration="180"/>
   <frame tileid="7" duration="180"/>
  </animation>
 </tile>
 <tile id="1" x="104" y="1722" width="44" height="64">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="2" x="148" y="1722" width="44" height="64">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="3" x="192" y="1722" width="44" height="64">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="4" x="236" y="1722" width="44" height="64">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="5" x="280" y="1722" width="44" height="64">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="6" x="324" y="1722" width="44" height="64">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="7" x="368" y="1722" width="44" height="64">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="8" x="262" y="2518" width="24" height="30">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="9" x="286" y="2518" width="24" height="30">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="10" x="310" y="2518" width="96" height="30">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="11" x="406" y="2518" width="96" height="30">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="12" x="56" y="2646" width="26" height="12">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="13" x="132" y="2518" width="30" height="32">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="14" x="502" y="2518" width="52" height="30">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="15" x="554" y="2518" width="52" height="30">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="16" x="90" y="200" width="220" height="148">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="17" x="310" y="200" width="220" height="148">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="18" x="220" y="510" width="84" height="100">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="19" x="304" y="510" width="84" height="100">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="20" x="200" y="2034" width="6" height="54">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="21" x="193" y="2582" width="22" height="24">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="22" x="508" y="2608" width="20" height="17">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="23" x="420" y="2630" width="26" height="15">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="23" duration="700"/>
   <frame tileid="24" duration="700"/>
  </animation>
 </tile>
 <tile id="24" x="446" y="2630" width="26" height="15">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="25" x="520" y="1244" width="76" height="84">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="26" x="0" y="1334" width="76" height="84">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="27" x="528" y="2608" width="20" height="16">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="28" x="50" y="1792" width="200" height="60">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="28" duration="130"/>
   <frame tileid="29" duration="130"/>
   <frame tileid="30" duration="130"/>
   <frame tileid="31" duration="130"/>
   <frame tileid="32" duration="130"/>
   <frame tileid="33" duration="130"/>
   <frame tileid="34" duration="130"/>
   <frame tileid="35" duration="130"/>
   <frame tileid="36" duration="130"/>
   <frame tileid="37" duration="130"/>
   <frame tileid="38" duration="130"/>
   <frame tileid="39" duration="130"/>
  </animation>
 </tile>
 <tile id="29" x="250" y="1792" width="200" height="60">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="30" x="0" y="1854" width="200" height="60">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="31" x="200" y="1854" width="200" height="60">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="32" x="400" y="1854" width="200" height="60">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="33" x="0" y="1914" width="200" height="60">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="34" x="200" y="1914" width="200" height="60">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="35" x="400" y="1914" width="200" height="60">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="36" x="0" y="1974" width="200" height="60">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="37" x="200" y="1974" width="200" height="60">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="38" x="400" y="1974" width="200" height="60">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="39" x="0" y="2034" width="200" height="60">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="40" x="215" y="2582" width="16" height="24">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="41" x="548" y="2608" width="20" height="16">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="42" x="584" y="400" width="44" height="104">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="42" duration="110"/>
   <frame tileid="43" duration="110"/>
   <frame tileid="44" duration="110"/>
   <frame tileid="45" duration="110"/>
   <frame tileid="46" duration="110"/>
   <frame tileid="47" duration="110"/>
  </animation>
 </tile>
 <tile id="43" x="0" y="510" width="44" height="104">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="44" x="44" y="510" width="44" height="104">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="45" x="88" y="510" width="44" height="104">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="46" x="132" y="510" width="44" height="104">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="47" x="176" y="510" width="44" height="104">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="48" x="172" y="2582" width="21" height="25">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="49" x="426" y="2438" width="36" height="38">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="50" x="320" y="2482" width="19" height="34">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="50" duration="140"/>
   <frame tileid="51" duration="140"/>
   <frame tileid="52" duration="140"/>
   <frame tileid="51" duration="140"/>
   <frame tileid="53" duration="140"/>
   <frame tileid="54" duration="140"/>
   <frame tileid="55" duration="140"/>
   <frame tileid="54" duration="140"/>
  </animation>
 </tile>
 <tile id="51" x="339" y="2482" width="19" height="34">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="52" x="358" y="2482" width="19" height="34">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="53" x="377" y="2482" width="19" height="34">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="54" x="396" y="2482" width="19" height="34">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="55" x="415" y="2482" width="19" height="34">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="56" x="311" y="2582" width="17" height="22">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="57" x="328" y="2582" width="40" height="22">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="58" x="100" y="2552" width="46" height="28">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="59" x="434" y="2482" width="31" height="34">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="59" duration="160"/>
   <frame tileid="60" duration="160"/>
   <frame tileid="61" duration="160"/>
   <frame tileid="62" duration="160"/>
  </animation>
 </tile>
 <tile id="60" x="465" y="2482" width="31" height="34">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="61" x="496" y="2482" width="31" height="34">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="62" x="527" y="2482" width="31" height="34">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="63" x="246" y="2646" width="18" height="11">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="64" x="462" y="2438" width="62" height="36">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="64" duration="160"/>
   <frame tileid="65" duration="160"/>
   <frame tileid="66" duration="160"/>
   <frame tileid="67" duration="160"/>
  </animation>
 </tile>
 <tile id="65" x="524" y="2438" width="62" height="36">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="66" x="0" y="2482" width="62" height="36">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="67" x="62" y="2482" width="62" height="36">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="68" x="40" y="2646" width="16" height="13">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="69" x="428" y="2608" width="18" height="19">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="70" x="0" y="1792" width="50" height="62">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="71" x="82" y="2646" width="11" height="12">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="72" x="508" y="510" width="32" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="73" x="368" y="2646" width="28" height="7">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="74" x="282" y="2646" width="46" height="9">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="75" x="286" y="2552" width="18" height="26">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="75" duration="220"/>
   <frame tileid="76" duration="220"/>
   <frame tileid="77" duration="220"/>
   <frame tileid="78" duration="220"/>
   <frame tileid="79" duration="220"/>
   <frame tileid="80" duration="220"/>
   <frame tileid="81" duration="220"/>
   <frame tileid="82" duration="220"/>
  </animation>
 </tile>
 <tile id="76" x="304" y="2552" width="18" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="77" x="322" y="2552" width="18" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="78" x="340" y="2552" width="18" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="79" x="358" y="2552" width="18" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="80" x="376" y="2552" width="18" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="81" x="394" y="2552" width="18" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="82" x="412" y="2552" width="18" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="83" x="93" y="2646" width="28" height="12">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="83" duration="260"/>
   <frame tileid="84" duration="260"/>
   <frame tileid="85" duration="260"/>
   <frame tileid="86" duration="260"/>
  </animation>
 </tile>
 <tile id="84" x="121" y="2646" width="28" height="12">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="85" x="149" y="2646" width="28" height="12">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="86" x="177" y="2646" width="28" height="12">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="87" x="222" y="1334" width="200" height="76">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="88" x="574" y="2390" width="31" height="44">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="88" duration="160"/>
   <frame tileid="89" duration="160"/>
   <frame tileid="90" duration="160"/>
   <frame tileid="91" duration="160"/>
  </animation>
 </tile>
 <tile id="89" x="605" y="2390" width="31" height="44">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="90" x="0" y="2438" width="31" height="44">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="91" x="31" y="2438" width="31" height="44">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="92" x="312" y="2608" width="92" height="20">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="93" x="472" y="2630" width="26" height="15">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="94" x="122" y="1334" width="30" height="78">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="95" x="558" y="2482" width="30" height="34">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="96" x="540" y="1646" width="60" height="70">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="97" x="328" y="2646" width="40" height="9">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="98" x="380" y="2390" width="34" height="46">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="98" duration="100"/>
   <frame tileid="99" duration="100"/>
   <frame tileid="100" duration="100"/>
   <frame tileid="101" duration="100"/>
  </animation>
 </tile>
 <tile id="99" x="414" y="2390" width="34" height="46">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="100" x="448" y="2390" width="34" height="46">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="101" x="482" y="2390" width="34" height="46">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="102" x="124" y="2482" width="36" height="36">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="103" x="162" y="2518" width="20" height="32">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="104" x="0" y="2552" width="36" height="30">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="105" x="231" y="2582" width="42" height="24">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="106" x="0" y="2094" width="300" height="50">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="106" duration="260"/>
   <frame tileid="107" duration="260"/>
   <frame tileid="108" duration="260"/>
   <frame tileid="109" duration="260"/>
   <frame tileid="110" duration="260"/>
   <frame tileid="111" duration="260"/>
   <frame tileid="112" duration="260"/>
   <frame tileid="113" duration="260"/>
  </animation>
 </tile>
 <tile id="107" x="300" y="2094" width="300" height="50">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="108" x="0" y="2144" width="300" height="50">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="109" x="300" y="2144" width="300" height="50">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="110" x="0" y="2194" width="300" height="50">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="111" x="300" y="2194" width="300" height="50">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="112" x="0" y="2244" width="300" height="50">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="113" x="300" y="2244" width="300" height="50">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="114" x="152" y="1334" width="70" height="78">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="115" x="182" y="2518" width="20" height="32">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="115" duration="160"/>
   <frame tileid="116" duration="160"/>
   <frame tileid="117" duration="160"/>
   <frame tileid="118" duration="160"/>
  </animation>
 </tile>
 <tile id="116" x="202" y="2518" width="20" height="32">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="117" x="222" y="2518" width="20" height="32">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="118" x="242" y="2518" width="20" height="32">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="119" x="404" y="2608" width="24" height="20">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="120" x="76" y="1334" width="46" height="84">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="121" x="0" y="2294" width="62" height="48">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="121" duration="160"/>
   <frame tileid="122" duration="160"/>
   <frame tileid="123" duration="160"/>
   <frame tileid="124" duration="160"/>
  </animation>
 </tile>
 <tile id="122" x="62" y="2294" width="62" height="48">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="123" x="124" y="2294" width="62" height="48">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="124" x="186" y="2294" width="62" height="48">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="125" x="0" y="2518" width="56" height="34">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="126" x="248" y="2294" width="26" height="48">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="127" x="274" y="2294" width="26" height="48">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="128" x="498" y="2630" width="22" height="15">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="129" x="206" y="2034" width="54" height="52">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="130" x="440" y="1244" width="80" height="86">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="131" x="430" y="2552" width="36" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="132" x="446" y="2608" width="34" height="18">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="133" x="476" y="400" width="108" height="106">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="134" x="273" y="2582" width="38" height="24">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="135" x="466" y="2552" width="36" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="136" x="146" y="2552" width="38" height="28">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="137" x="62" y="2438" width="44" height="42">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="138" x="0" y="1722" width="60" height="70">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="139" x="480" y="2608" width="28" height="18">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="140" x="0" y="614" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="140" duration="200"/>
   <frame tileid="141" duration="200"/>
   <frame tileid="142" duration="200"/>
   <frame tileid="143" duration="200"/>
   <frame tileid="144" duration="200"/>
   <frame tileid="145" duration="200"/>
   <frame tileid="146" duration="200"/>
   <frame tileid="147" duration="200"/>
  </animation>
 </tile>
 <tile id="141" x="220" y="614" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="142" x="0" y="704" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="143" x="220" y="704" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="144" x="0" y="794" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="145" x="220" y="794" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="146" x="0" y="884" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="147" x="220" y="884" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="148" x="0" y="974" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="148" duration="230"/>
   <frame tileid="149" duration="230"/>
   <frame tileid="150" duration="230"/>
   <frame tileid="151" duration="230"/>
   <frame tileid="152" duration="230"/>
   <frame tileid="153" duration="230"/>
   <frame tileid="154" duration="230"/>
   <frame tileid="155" duration="230"/>
  </animation>
 </tile>
 <tile id="149" x="220" y="974" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="150" x="0" y="1064" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="151" x="220" y="1064" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="152" x="0" y="1154" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="153" x="220" y="1154" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="154" x="0" y="1244" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="155" x="220" y="1244" width="220" height="90">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="156" x="412" y="1722" width="76" height="64">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="157" x="502" y="2552" width="38" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="158" x="550" y="2630" width="11" height="14">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="159" x="36" y="2552" width="44" height="30">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="160" x="540" y="2552" width="30" height="26">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="160" duration="110"/>
   <frame tileid="161" duration="110"/>
   <frame tileid="162" duration="110"/>
   <frame tileid="163" duration="110"/>
   <frame tileid="164" duration="110"/>
   <frame tileid="165" duration="110"/>
   <frame tileid="166" duration="110"/>
   <frame tileid="167" duration="110"/>
  </animation>
 </tile>
 <tile id="161" x="570" y="2552" width="30" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="162" x="600" y="2552" width="30" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="163" x="0" y="2582" width="30" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="164" x="30" y="2582" width="30" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="165" x="60" y="2582" width="30" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="166" x="90" y="2582" width="30" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="167" x="120" y="2582" width="30" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="168" x="150" y="2582" width="22" height="26">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="169" x="516" y="2390" width="58" height="46">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="170" x="56" y="2518" width="76" height="34">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="171" x="260" y="2034" width="176" height="52">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="172" x="0" y="1418" width="270" height="76">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="172" duration="160"/>
   <frame tileid="173" duration="160"/>
   <frame tileid="174" duration="160"/>
   <frame tileid="175" duration="160"/>
   <frame tileid="176" duration="160"/>
   <frame tileid="177" duration="160"/>
   <frame tileid="178" duration="160"/>
   <frame tileid="179" duration="160"/>
  </animation>
 </tile>
 <tile id="173" x="270" y="1418" width="270" height="76">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="174" x="0" y="1494" width="270" height="76">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="175" x="270" y="1494" width="270" height="76">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="176" x="0" y="1570" width="270" height="76">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="177" x="270" y="1570" width="270" height="76">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="178" x="0" y="1646" width="270" height="76">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="179" x="270" y="1646" width="270" height="76">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="180" x="388" y="510" width="30" height="96">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="180" duration="90"/>
   <frame tileid="181" duration="90"/>
   <frame tileid="182" duration="90"/>
   <frame tileid="183" duration="90"/>
  </animation>
 </tile>
 <tile id="181" x="418" y="510" width="30" height="96">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="182" x="448" y="510" width="30" height="96">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="183" x="478" y="510" width="30" height="96">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="184" x="80" y="2552" width="20" height="30">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="185" x="184" y="2552" width="30" height="28">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="186" x="214" y="2552" width="30" height="28">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="187" x="0" y="2608" width="312" height="22">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="188" x="568" y="2608" width="60" height="16">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="188" duration="160"/>
   <frame tileid="189" duration="160"/>
   <frame tileid="190" duration="160"/>
   <frame tileid="191" duration="160"/>
   <frame tileid="192" duration="160"/>
   <frame tileid="193" duration="160"/>
   <frame tileid="194" duration="160"/>
   <frame tileid="195" duration="160"/>
  </animation>
 </tile>
 <tile id="189" x="0" y="2630" width="60" height="16">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="190" x="60" y="2630" width="60" height="16">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="191" x="120" y="2630" width="60" height="16">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="192" x="180" y="2630" width="60" height="16">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="193" x="240" y="2630" width="60" height="16">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="194" x="300" y="2630" width="60" height="16">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="195" x="360" y="2630" width="60" height="16">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="196" x="300" y="2294" width="190" height="48">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="196" duration="240"/>
   <frame tileid="197" duration="240"/>
   <frame tileid="198" duration="240"/>
   <frame tileid="199" duration="240"/>
   <frame tileid="200" duration="240"/>
   <frame tileid="201" duration="240"/>
  </animation>
 </tile>
 <tile id="197" x="0" y="2342" width="190" height="48">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="198" x="190" y="2342" width="190" height="48">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="199" x="380" y="2342" width="190" height="48">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="200" x="0" y="2390" width="190" height="48">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="201" x="190" y="2390" width="190" height="48">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="202" x="244" y="2552" width="42" height="28">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="203" x="561" y="2630" width="14" height="14">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="204" x="436" y="2034" width="34" height="52">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="205" x="205" y="2646" width="11" height="12">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="206" x="106" y="2438" width="40" height="40">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="206" duration="160"/>
   <frame tileid="207" duration="160"/>
   <frame tileid="208" duration="160"/>
   <frame tileid="209" duration="160"/>
   <frame tileid="210" duration="160"/>
   <frame tileid="211" duration="160"/>
   <frame tileid="212" duration="160"/>
   <frame tileid="213" duration="160"/>
  </animation>
 </tile>
 <tile id="207" x="146" y="2438" width="40" height="40">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="208" x="186" y="2438" width="40" height="40">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="209" x="226" y="2438" width="40" height="40">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="210" x="266" y="2438" width="40" height="40">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="211" x="306" y="2438" width="40" height="40">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="212" x="346" y="2438" width="40" height="40">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="213" x="386" y="2438" width="40" height="40">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="214" x="160" y="2482" width="36" height="36">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="215" x="196" y="2482" width="31" height="36">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="215" duration="160"/>
   <frame tileid="216" duration="160"/>
   <frame tileid="217" duration="160"/>
   <frame tileid="218" duration="160"/>
  </animation>
 </tile>
 <tile id="216" x="227" y="2482" width="31" height="36">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="217" x="258" y="2482" width="31" height="36">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="218" x="289" y="2482" width="31" height="36">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="219" x="488" y="1722" width="124" height="64">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="220" x="575" y="2630" width="9" height="14">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="220" duration="500"/>
   <frame tileid="221" duration="500"/>
   <frame tileid="221" duration="500"/>
   <frame tileid="221" duration="500"/>
   <frame tileid="221" duration="500"/>
   <frame tileid="222" duration="500"/>
   <frame tileid="222" duration="500"/>
   <frame tileid="221" duration="500"/>
  </animation>
 </tile>
 <tile id="221" x="584" y="2630" width="9" height="14">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="222" x="593" y="2630" width="9" height="14">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="223" x="470" y="2034" width="34" height="52">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="223" duration="300"/>
   <frame tileid="224" duration="300"/>
   <frame tileid="225" duration="300"/>
   <frame tileid="226" duration="300"/>
   <frame tileid="225" duration="300"/>
   <frame tileid="224" duration="300"/>
  </animation>
 </tile>
 <tile id="224" x="504" y="2034" width="34" height="52">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="225" x="538" y="2034" width="34" height="52">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="226" x="572" y="2034" width="34" height="52">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="227" x="530" y="200" width="68" height="110">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="227" duration="200"/>
   <frame tileid="228" duration="200"/>
   <frame tileid="229" duration="200"/>
   <frame tileid="230" duration="200"/>
   <frame tileid="231" duration="200"/>
   <frame tileid="232" duration="200"/>
   <frame tileid="233" duration="200"/>
   <frame tileid="234" duration="200"/>
  </animation>
 </tile>
 <tile id="228" x="0" y="400" width="68" height="110">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="229" x="68" y="400" width="68" height="110">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="230" x="136" y="400" width="68" height="110">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="231" x="204" y="400" width="68" height="110">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="232" x="272" y="400" width="68" height="110">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="233" x="340" y="400" width="68" height="110">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="234" x="408" y="400" width="68" height="110">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="235" x="264" y="2646" width="18" height="11">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="236" x="520" y="2630" width="30" height="15">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="237" x="216" y="2646" width="30" height="12">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="238" x="0" y="2646" width="40" height="14">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="239" x="0" y="0" width="90" height="200">
  <image source="things.png" width="640" height="2660"/>
  <animation>
   <frame tileid="239" duration="220"/>
   <frame tileid="240" duration="220"/>
   <frame tileid="241" duration="220"/>
   <frame tileid="242" duration="220"/>
   <frame tileid="243" duration="220"/>
   <frame tileid="244" duration="220"/>
   <frame tileid="245" duration="220"/>
   <frame tileid="246" duration="220"/>
  </animation>
 </tile>
 <tile id="240" x="90" y="0" width="90" height="200">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="241" x="180" y="0" width="90" height="200">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="242" x="270" y="0" width="90" height="200">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="243" x="360" y="0" width="90" height="200">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="244" x="450" y="0" width="90" height="200">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="245" x="540" y="0" width="90" height="200">
  <image source="things.png" width="640" height="2660"/>
 </tile>
 <tile id="246" x="0" y="200" width="90" height="200">
  <image source="things.png" width="640" height="2660"/>
 </tile>
</tileset>
