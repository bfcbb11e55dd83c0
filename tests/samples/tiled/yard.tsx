<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="../map/dock.png" width="32" height="16"/>
 <tile id="1">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
