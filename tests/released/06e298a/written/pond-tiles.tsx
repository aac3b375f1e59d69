<?xml version="1.0" encoding="UTF-8"?>
<!-- asciimap checksum 83ab8644 -->
<tileset version="1.8" name="pond" tilewidth="16" tileheight="16" tilecount="49" columns="7">
 <image source="pond-tiles.png" width="112" height="112" />
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="6">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="33">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="34">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="35">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="36">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="38">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="43">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="44">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="water" type="mixed" tile="-1">
   <wangcolor name="water" color="#3fa7d6" tile="-1" probability="1" />
   <wangcolor name="not water" color="#ee6352" tile="-1" probability="1" />
   <wangtile tileid="1" wangid="2,2,2,2,2,2,2,2" />
   <wangtile tileid="2" wangid="1,2,2,2,2,2,2,2" />
   <wangtile tileid="3" wangid="2,2,1,2,2,2,2,2" />
   <wangtile tileid="4" wangid="1,2,1,2,2,2,2,2" />
   <wangtile tileid="5" wangid="1,1,1,2,2,2,2,2" />
   <wangtile tileid="6" wangid="2,2,2,2,1,2,2,2" />
   <wangtile tileid="7" wangid="1,2,2,2,1,2,2,2" />
   <wangtile tileid="8" wangid="2,2,1,2,1,2,2,2" />
   <wangtile tileid="9" wangid="1,2,1,2,1,2,2,2" />
   <wangtile tileid="10" wangid="1,1,1,2,1,2,2,2" />
   <wangtile tileid="11" wangid="2,2,1,1,1,2,2,2" />
   <wangtile tileid="12" wangid="1,2,1,1,1,2,2,2" />
   <wangtile tileid="13" wangid="1,1,1,1,1,2,2,2" />
   <wangtile tileid="14" wangid="2,2,2,2,2,2,1,2" />
   <wangtile tileid="15" wangid="1,2,2,2,2,2,1,2" />
   <wangtile tileid="16" wangid="2,2,1,2,2,2,1,2" />
   <wangtile tileid="17" wangid="1,2,1,2,2,2,1,2" />
   <wangtile tileid="18" wangid="1,1,1,2,2,2,1,2" />
   <wangtile tileid="19" wangid="2,2,2,2,1,2,1,2" />
   <wangtile tileid="20" wangid="1,2,2,2,1,2,1,2" />
   <wangtile tileid="21" wangid="2,2,1,2,1,2,1,2" />
   <wangtile tileid="22" wangid="1,2,1,2,1,2,1,2" />
   <wangtile tileid="23" wangid="1,1,1,2,1,2,1,2" />
   <wangtile tileid="24" wangid="2,2,1,1,1,2,1,2" />
   <wangtile tileid="25" wangid="1,2,1,1,1,2,1,2" />
   <wangtile tileid="26" wangid="1,1,1,1,1,2,1,2" />
   <wangtile tileid="27" wangid="2,2,2,2,1,1,1,2" />
   <wangtile tileid="28" wangid="1,2,2,2,1,1,1,2" />
   <wangtile tileid="29" wangid="2,2,1,2,1,1,1,2" />
   <wangtile tileid="30" wangid="1,2,1,2,1,1,1,2" />
   <wangtile tileid="31" wangid="1,1,1,2,1,1,1,2" />
   <wangtile tileid="32" wangid="2,2,1,1,1,1,1,2" />
   <wangtile tileid="33" wangid="1,2,1,1,1,1,1,2" />
   <wangtile tileid="34" wangid="1,1,1,1,1,1,1,2" />
   <wangtile tileid="35" wangid="1,2,2,2,2,2,1,1" />
   <wangtile tileid="36" wangid="1,2,1,2,2,2,1,1" />
   <wangtile tileid="37" wangid="1,1,1,2,2,2,1,1" />
   <wangtile tileid="38" wangid="1,2,2,2,1,2,1,1" />
   <wangtile tileid="39" wangid="1,2,1,2,1,2,1,1" />
   <wangtile tileid="40" wangid="1,1,1,2,1,2,1,1" />
   <wangtile tileid="41" wangid="1,2,1,1,1,2,1,1" />
   <wangtile tileid="42" wangid="1,1,1,1,1,2,1,1" />
   <wangtile tileid="43" wangid="1,2,2,2,1,1,1,1" />
   <wangtile tileid="44" wangid="1,2,1,2,1,1,1,1" />
   <wangtile tileid="45" wangid="1,1,1,2,1,1,1,1" />
   <wangtile tileid="46" wangid="1,2,1,1,1,1,1,1" />
   <wangtile tileid="47" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
