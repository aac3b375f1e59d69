"""A Tiled tileset that has everything which an artist can put in one."""

from tests.support import write
from tests.tiles.helpers import numbered_sheet

TSX = """\
<tileset name="art" tilewidth="16" tileheight="16">
 <tileoffset x="2" y="-3"/>
 <properties><property name="author" value="Me"/></properties>
 <image source="art.png"/>
 <tile id="0" type="lava" probability="0.25">
  <properties>
   <property name="damage" type="int" value="-3"/>
   <property name="glow" type="color" value="#ff00ff00"/>
   <property name="hot" type="bool" value="true"/>
   <property name="note">one
two</property>
   <property name="speed" type="float" value="0.5"/>
  </properties>
  <animation>
   <frame tileid="0" duration="100"/><frame tileid="5" duration="300"/>
  </animation>
 </tile>
 <tile id="1">
  <objectgroup>
   <object id="1" x="0" y="8" width="16" height="8"/>
   <object id="2" x="1" y="1"><polygon points="0,0 6,0 0,6"/></object>
   <object id="3" x="10" y="0" width="6" height="6"><ellipse/></object>
  </objectgroup>
 </tile>
 <tile id="2">
  <properties><property name="fuel" type="int" value="9"/></properties>
  <objectgroup><object id="1" x="4" y="4" width="8" height="8"/></objectgroup>
  <animation><frame tileid="2" duration="50"/><frame tileid="6" duration="50"/></animation>
 </tile>
 <tile id="7"><properties><property name="spare" value="yes"/></properties></tile>
</tileset>
"""
TOML = """\
from = "art.tsx"
blank = "_"
[[terrain]]
name = "lava"
glyphs = "~"
layout = "0*0.25 - - 0*0.0001"
[[terrain]]
name = "ledge"
glyphs = "#="
at = [1, 0]
[[terrain]]
name = "ladder"
glyphs = "="
at = [0, 1]
solid = false
[[object]]
name = "torch"
glyphs = "!"
at = [2, 0]
"""
MAP = "~#=!"


def write_artists_tileset(tsx=TSX):
    write("art.png", numbered_sheet(4, 2, size=16))
    write("art.tsx", tsx)
    return write("art.toml", TOML)
