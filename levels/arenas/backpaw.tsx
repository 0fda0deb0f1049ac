<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="backpaw" tilewidth="32" tileheight="32" tilecount="40" columns="8">
 <image source="backpaw.png" width="256" height="160"/>
 <tile id="2" type="player"/>
 <tile id="3" type="spawner"/>
 <tile id="4" type="crate">
  <properties>
   <property name="loop" type="float" value="0"/>
   <property name="timeless" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="5" type="boulder">
  <properties>
   <property name="loop" type="float" value="0"/>
   <property name="timeless" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="6" type="plank">
  <properties>
   <property name="loop" type="float" value="0"/>
   <property name="timeless" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="7" type="pillar">
  <properties>
   <property name="loop" type="float" value="0"/>
   <property name="timeless" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="8" type="plate">
  <properties>
   <property name="latches" type="bool" value="false"/>
   <property name="target" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="9" type="lever">
  <properties>
   <property name="latches" type="bool" value="false"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="10" type="bell">
  <properties>
   <property name="latches" type="bool" value="false"/>
   <property name="seconds" type="float" value="1.5"/>
   <property name="target" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="11" type="clock">
  <properties>
   <property name="delay" type="float" value="0"/>
   <property name="on" type="float" value="0"/>
   <property name="seconds" type="float" value="4"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="12" type="key">
  <properties>
   <property name="target" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="13" type="gate">
  <properties>
   <property name="either" type="bool" value="false"/>
   <property name="inverted" type="bool" value="false"/>
   <property name="latches" type="bool" value="false"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="14" type="spikes">
  <properties>
   <property name="either" type="bool" value="false"/>
   <property name="inverted" type="bool" value="false"/>
   <property name="latches" type="bool" value="false"/>
   <property name="timeless" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="15" type="pit"/>
 <tile id="16" type="lift">
  <properties>
   <property name="either" type="bool" value="false"/>
   <property name="latches" type="bool" value="false"/>
   <property name="seconds" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
   <property name="to" type="object" value="0"/>
  </properties>
 </tile>
 <tile id="17" type="stop"/>
 <tile id="18" type="goal">
  <properties>
   <property name="either" type="bool" value="false"/>
   <property name="latches" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="19" type="peach"/>
 <tile id="20" type="hopper">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="count" type="int" value="1"/>
   <property name="delay" type="float" value="0"/>
   <property name="loop" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="21" type="spiky">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="count" type="int" value="1"/>
   <property name="delay" type="float" value="0"/>
   <property name="loop" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="22" type="spitter">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="count" type="int" value="1"/>
   <property name="delay" type="float" value="0"/>
   <property name="loop" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="23" type="big">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="count" type="int" value="1"/>
   <property name="delay" type="float" value="0"/>
   <property name="loop" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="24" type="golden">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="count" type="int" value="1"/>
   <property name="delay" type="float" value="0"/>
   <property name="loop" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="25" type="shell">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="count" type="int" value="1"/>
   <property name="delay" type="float" value="0"/>
   <property name="loop" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="26" type="flyer">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="count" type="int" value="1"/>
   <property name="delay" type="float" value="0"/>
   <property name="loop" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="27" type="leech">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="count" type="int" value="1"/>
   <property name="delay" type="float" value="0"/>
   <property name="loop" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="28" type="mimic">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="count" type="int" value="1"/>
   <property name="delay" type="float" value="0"/>
   <property name="loop" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="timeless" type="bool" value="false"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="29" type="mossback">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="delay" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="30" type="foreman">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="delay" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="31" type="angler">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="delay" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
 <tile id="32" type="timekeeper">
  <properties>
   <property name="card" type="bool" value="false"/>
   <property name="delay" type="float" value="0"/>
   <property name="target" type="object" value="0"/>
   <property name="wave" type="int" value="0"/>
  </properties>
 </tile>
</tileset>
