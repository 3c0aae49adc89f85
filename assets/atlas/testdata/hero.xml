<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="hero.png">
  <SubTexture name="run0010" x="0" y="0" width="2" height="3" rotated="true" frameX="-1" frameY="-2" frameWidth="6" frameHeight="8"/>
  <SubTexture name="run0009" x="2" y="0" width="3" height="2" frameX="0" frameY="-1" frameWidth="6" frameHeight="8"/>
  <SubTexture name="idle0000" x="2" y="2" width="1" height="1"/>
</TextureAtlas>
