<!-- How the panda gets about. Turns are degrees clockwise; an arm at 0 points forwards. -->
<animations rigs="panda">
  <animation actions="idle" loop="56">
    <track bone="hips">
      <key tick="0"/>
      <key tick="28" y="1.4" sx="1.02" sy="0.98"/>
    </track>
    <track bone="lead-leg">
      <key tick="0"/>
      <key tick="28" y="-1.2"/>
    </track>
    <track bone="rear-leg">
      <key tick="0"/>
      <key tick="28" y="-1.2"/>
    </track>
    <track bone="neck">
      <key tick="0" y="0.2"/>
      <key tick="6" turn="-1"/>
      <key tick="34" y="0.8" turn="2"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="12"/>
      <key tick="30" turn="24"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="120"/>
      <key tick="30" turn="112"/>
    </track>
  </animation>

  <animation actions="idle" loop="220">
    <track bone="face">
      <key tick="0"/>
      <key tick="130" part="face-blink"/>
      <key tick="137"/>
    </track>
    <track bone="rear-ear">
      <key tick="0"/>
      <key tick="60"/>
      <key tick="64" turn="-24"/>
      <key tick="68" turn="8"/>
      <key tick="72"/>
    </track>
  </animation>

  <animation actions="idle landing helping cheering winded fading" loop="64">
    <track bone="ribbon">
      <key tick="0" turn="-14"/>
      <key tick="32" turn="4" sx="0.94"/>
    </track>
    <track bone="ribbon-low">
      <key tick="0" turn="-6"/>
      <key tick="12" turn="-14"/>
      <key tick="44" turn="2"/>
    </track>
  </animation>

  <!-- At speed the ribbons stream. -->
  <animation actions="running dashing jab cross smash throwing hurt launched dying" loop="10">
    <track bone="ribbon">
      <key tick="0" turn="14" sx="1.2"/>
      <key tick="5" turn="-6" sx="1.1" sy="0.8"/>
    </track>
    <track bone="ribbon-low">
      <key tick="0" turn="10" sx="1.15"/>
      <key tick="5" turn="28" sx="1.25"/>
    </track>
  </animation>

  <animation actions="running" loop="20">
    <track bone="hips">
      <key tick="0" turn="9" y="0.5" sx="1.03" sy="0.97"/>
      <key tick="5" turn="11" y="-4.5" sy="1.03" ease="out"/>
      <key tick="10" turn="9" y="0.5" sx="1.03" sy="0.97" ease="in"/>
      <key tick="15" turn="11" y="-4.5" sy="1.03" ease="out"/>
    </track>
    <track bone="neck">
      <key tick="0" turn="-4"/>
      <key tick="2" turn="-1" y="1"/>
      <key tick="7" turn="-6" y="-0.6"/>
      <key tick="12" turn="-1" y="1"/>
      <key tick="17" turn="-6" y="-0.6"/>
    </track>
    <track bone="lead-leg">
      <key tick="0" x="-4" ease="linear"/>
      <key tick="5" x="-11" turn="58" ease="out"/>
      <key tick="10" x="-4" y="-4" turn="10" ease="in"/>
      <key tick="15" x="4" y="-1" turn="-62" ease="out"/>
    </track>
    <track bone="rear-leg">
      <key tick="0" x="5" y="-4" turn="10" ease="in"/>
      <key tick="5" x="14" turn="-62" ease="out"/>
      <key tick="10" x="5" ease="in"/>
      <key tick="15" x="-2" turn="58" ease="out"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="25"/>
      <key tick="5" turn="-25" ease="out"/>
      <key tick="15" turn="75" x="-2"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="105"/>
      <key tick="5" turn="155" ease="out"/>
      <key tick="15" turn="40" x="3"/>
    </track>
    <track bone="lead-ear">
      <key tick="0"/>
      <key tick="3" turn="-16"/>
      <key tick="8"/>
      <key tick="13" turn="-16"/>
      <key tick="18"/>
    </track>
    <track bone="rear-ear">
      <key tick="0"/>
      <key tick="3" turn="-16"/>
      <key tick="8"/>
      <key tick="13" turn="-16"/>
      <key tick="18"/>
    </track>
  </animation>

  <animation actions="rising">
    <track bone="root">
      <key tick="0" sx="0.76" sy="1.24"/>
      <key tick="12" sx="0.97" sy="1.03" ease="out"/>
    </track>
    <hold bone="neck" turn="-7"/>
    <track bone="lead-arm">
      <key tick="0" turn="30"/>
      <key tick="5" turn="-42" x="3" ease="out"/>
    </track>
    <hold bone="rear-arm" turn="128"/>
    <track bone="lead-leg">
      <key tick="0" turn="15"/>
      <key tick="8" turn="-42" y="-3"/>
    </track>
    <hold bone="rear-leg" turn="28" y="1"/>
    <track bone="ribbon">
      <key tick="0" turn="-62"/>
      <key tick="18" turn="-28"/>
    </track>
    <track bone="ribbon-low">
      <key tick="0" turn="-40"/>
      <key tick="18" turn="-22"/>
    </track>
  </animation>

  <animation actions="falling">
    <track bone="root">
      <key tick="0"/>
      <key tick="16" sx="0.93" sy="1.07"/>
    </track>
    <track bone="neck">
      <key tick="0" turn="-4"/>
      <key tick="10" turn="7"/>
    </track>
    <track bone="lead-leg">
      <key tick="0" turn="-38" y="-3"/>
      <key tick="10" turn="-16" y="1"/>
    </track>
    <track bone="rear-leg">
      <key tick="0" turn="26"/>
      <key tick="10" turn="14" y="1"/>
    </track>
    <track bone="lead-ear">
      <key tick="0"/>
      <key tick="10" turn="-18" y="-1"/>
    </track>
    <track bone="rear-ear">
      <key tick="0"/>
      <key tick="10" turn="18" y="-1"/>
    </track>
  </animation>

  <animation actions="falling" loop="12">
    <track bone="lead-arm">
      <key tick="0" turn="-34" x="3"/>
      <key tick="6" turn="-12" x="3"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="186" x="-2"/>
      <key tick="6" turn="208" x="-2"/>
    </track>
    <track bone="ribbon">
      <key tick="0" turn="36"/>
      <key tick="6" turn="56"/>
    </track>
    <track bone="ribbon-low">
      <key tick="0" turn="62"/>
      <key tick="6" turn="46"/>
    </track>
  </animation>

  <animation actions="landing">
    <track bone="root">
      <key tick="0" sx="1.26" sy="0.74"/>
      <key tick="4" sx="0.97" sy="1.04" ease="out"/>
      <key tick="6"/>
    </track>
    <track bone="neck">
      <key tick="0" y="3" turn="6"/>
      <key tick="6"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="-10"/>
      <key tick="6" turn="12"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="165"/>
      <key tick="6" turn="120"/>
    </track>
  </animation>

  <animation actions="dashing">
    <track bone="root">
      <key tick="0" sx="1.1" sy="0.84"/>
      <key tick="2" sx="1.24" sy="0.9" ease="out"/>
      <key tick="12" sx="1.04" sy="0.98"/>
    </track>
    <track bone="hips">
      <key tick="0" turn="18"/>
      <key tick="2" turn="38" x="-6" y="-2" ease="out"/>
      <key tick="12" turn="26" x="-4"/>
    </track>
    <hold bone="neck" turn="-26"/>
    <hold bone="lead-arm" turn="128" x="-6" y="4"/>
    <hold bone="rear-arm" turn="150"/>
    <hold bone="lead-leg" turn="-56" y="-2"/>
    <hold bone="rear-leg" turn="42" y="2"/>
    <hold bone="lead-ear" turn="-40"/>
    <hold bone="rear-ear" turn="-24"/>
    <hold bone="face" part="face-fierce"/>
    <track bone="effect">
      <key tick="0" part="rush" x="-30" y="-30" sx="0.2"/>
      <key tick="4" part="rush" x="-32" y="-30" ease="out"/>
      <key tick="13" part="rush" x="-38" y="-30" sx="0.7" alpha="0" ease="in"/>
    </track>
  </animation>

  <!-- It faces the wall, and digs in with all four paws. -->
  <animation actions="wall-sliding">
    <track bone="hips">
      <key tick="0" x="-3" sx="0.86" sy="1.08"/>
      <key tick="6" x="-7" turn="-12"/>
    </track>
    <hold bone="neck" turn="-10" x="-1"/>
    <hold bone="lead-arm" turn="-48" x="-1"/>
    <hold bone="rear-arm" turn="-12" x="16" y="3"/>
    <hold bone="lead-leg" turn="-58" y="-3"/>
    <hold bone="rear-leg" turn="-44" x="12" y="4"/>
    <hold bone="face" part="face-fierce"/>
  </animation>

  <animation actions="wall-sliding" loop="8">
    <track bone="root">
      <key tick="0" y="-0.7"/>
      <key tick="4" y="0.7"/>
    </track>
    <track bone="ribbon">
      <key tick="0" turn="52"/>
      <key tick="4" turn="70"/>
    </track>
    <track bone="ribbon-low">
      <key tick="0" turn="80"/>
      <key tick="4" turn="62"/>
    </track>
  </animation>

  <!-- It trips after its own fist, and pants. -->
  <animation actions="winded">
    <track bone="hips">
      <key tick="0" turn="10" x="4"/>
      <key tick="6" turn="40" x="3" y="2" ease="out"/>
      <key tick="13" turn="22" y="3" x="-3"/>
      <key tick="20" turn="29" y="4" x="-3"/>
      <key tick="27" turn="20" y="2" x="-3"/>
      <key tick="34" turn="28" y="4" x="-3"/>
      <key tick="44" turn="14" y="1"/>
    </track>
    <hold bone="neck" turn="-6" y="2"/>
    <track bone="lead-arm">
      <key tick="0" turn="-20"/>
      <key tick="6" turn="-70"/>
      <key tick="14" turn="62"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="140"/>
      <key tick="6" turn="220"/>
      <key tick="14" turn="58" x="6"/>
    </track>
    <hold bone="lead-leg" turn="-28" y="-5"/>
    <track bone="rear-leg">
      <key tick="0"/>
      <key tick="6" turn="46"/>
      <key tick="13" turn="-22" y="1"/>
    </track>
    <hold bone="lead-ear" turn="34" y="2"/>
    <hold bone="rear-ear" turn="-34" y="2"/>
    <hold bone="face" part="face-winded"/>
  </animation>

  <animation actions="winded" loop="16">
    <track bone="effect">
      <key tick="0" part="sweat" x="28" y="-66" scale="0.6"/>
      <key tick="8" part="sweat" x="40" y="-72" turn="20" ease="out"/>
      <key tick="16" part="sweat" x="48" y="-62" turn="50" alpha="0" ease="in"/>
    </track>
  </animation>

  <!-- An echo's work is done: it bows, and goes up like smoke. -->
  <animation actions="fading">
    <track bone="root">
      <key tick="0"/>
      <key tick="10" sx="1.05" sy="0.95"/>
      <key tick="24" sx="0.6" sy="1.3" y="-14" ease="in"/>
    </track>
    <track bone="hips">
      <key tick="0"/>
      <key tick="7" turn="24" x="-3" ease="out"/>
      <key tick="20" turn="2"/>
    </track>
    <hold bone="lead-arm" turn="10" x="-6"/>
    <hold bone="rear-arm" turn="4" x="14" y="3"/>
    <hold bone="face" part="face-happy"/>
  </animation>

  <animation actions="spawning">
    <track bone="root">
      <key tick="0" sx="0.2" sy="1.6" alpha="0"/>
      <key tick="10" sx="1.2" sy="0.8"/>
      <key tick="18"/>
    </track>
    <hold bone="lead-arm" turn="12"/>
    <hold bone="rear-arm" turn="120"/>
  </animation>

  <animation actions="helping" loop="24">
    <track bone="hips">
      <key tick="0" turn="14" y="2"/>
      <key tick="12" turn="-6" x="-2"/>
    </track>
    <track bone="lead-leg">
      <key tick="0" turn="-14" y="-3"/>
      <key tick="12" turn="6"/>
    </track>
    <track bone="rear-leg">
      <key tick="0" turn="-14"/>
      <key tick="12" turn="6"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="40" sx="1.25"/>
      <key tick="12" turn="20" sx="1.1"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="24" x="12" sx="1.25"/>
      <key tick="12" turn="24" x="9" sx="1.1"/>
    </track>
    <hold bone="face" part="face-happy"/>
  </animation>

  <animation actions="cheering" loop="32">
    <track bone="root">
      <key tick="0" sx="1.14" sy="0.86"/>
      <key tick="5" y="-10" sx="0.9" sy="1.1" ease="in"/>
      <key tick="14" y="-22" ease="out"/>
      <key tick="26" sx="0.95" sy="1.05" ease="in"/>
    </track>
    <track bone="neck">
      <key tick="0" turn="4"/>
      <key tick="14" turn="-9"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="0" x="3"/>
      <key tick="10" turn="-52" x="6" sx="1.3"/>
      <key tick="22" turn="-44" x="6" sx="1.3"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="170" x="-2"/>
      <key tick="10" turn="228" x="-5" sx="1.3"/>
      <key tick="22" turn="220" x="-5" sx="1.3"/>
    </track>
    <track bone="lead-leg">
      <key tick="0"/>
      <key tick="14" turn="-34"/>
      <key tick="26"/>
    </track>
    <track bone="rear-leg">
      <key tick="0"/>
      <key tick="14" turn="34"/>
      <key tick="26"/>
    </track>
    <hold bone="face" part="face-happy"/>
  </animation>

  <animation actions="hurt">
    <track bone="root">
      <key tick="0" sx="0.82" sy="1.14"/>
      <key tick="6" sx="1.06" sy="0.95"/>
      <key tick="12"/>
    </track>
    <track bone="hips">
      <key tick="0" turn="-26"/>
      <key tick="10" turn="-18"/>
      <key tick="18"/>
    </track>
    <track bone="neck">
      <key tick="0" turn="12"/>
      <key tick="5" turn="-14"/>
      <key tick="18"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="-40"/>
      <key tick="18" turn="12"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="210"/>
      <key tick="18" turn="120"/>
    </track>
    <track bone="lead-leg">
      <key tick="0" turn="-50"/>
      <key tick="18"/>
    </track>
    <track bone="rear-leg">
      <key tick="0" turn="-24"/>
      <key tick="18"/>
    </track>
    <hold bone="face" part="face-hurt"/>
  </animation>

  <!-- From foot to foot, with its head level, since another panda may stand on that. -->
  <animation actions="caught" loop="18">
    <track bone="hips">
      <key tick="0" turn="-7" y="-2"/>
      <key tick="9" turn="7" y="-2"/>
    </track>
    <track bone="neck">
      <key tick="0" turn="7"/>
      <key tick="9" turn="-7"/>
    </track>
    <track bone="lead-leg">
      <key tick="0" turn="-70" y="-6"/>
      <key tick="9" y="2"/>
    </track>
    <track bone="rear-leg">
      <key tick="0" y="2"/>
      <key tick="9" turn="70" y="-6"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="10" x="4"/>
      <key tick="9" turn="-55" x="6"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="235" x="-5"/>
      <key tick="9" turn="170" x="-3"/>
    </track>
    <track bone="effect">
      <key tick="0" part="sweat" x="24" y="-62" scale="0.7"/>
      <key tick="17" part="sweat" x="36" y="-70" alpha="0.2" ease="out"/>
    </track>
    <hold bone="face" part="face-hurt"/>
  </animation>

  <animation actions="launched dying" loop="26">
    <track bone="hips">
      <key tick="0" y="-8"/>
      <key tick="26" y="-8" turn="-360" ease="linear"/>
    </track>
    <hold bone="lead-arm" turn="-30"/>
    <hold bone="rear-arm" turn="200"/>
    <hold bone="lead-leg" turn="-40"/>
    <hold bone="rear-leg" turn="30"/>
    <hold bone="face" part="face-hurt"/>
  </animation>

  <!-- It falls on its back, and bounces once. -->
  <animation actions="downed">
    <track bone="hips">
      <key tick="0" turn="-25"/>
      <key tick="9" turn="-84" x="20" y="3" ease="in"/>
      <key tick="14" turn="-74" x="20" y="0" ease="out"/>
      <key tick="20" turn="-80" x="20" y="3" ease="in"/>
    </track>
    <track bone="neck">
      <key tick="0"/>
      <key tick="12" turn="24"/>
      <key tick="24" turn="16" x="1"/>
    </track>
    <track bone="lead-arm">
      <key tick="0" turn="-30"/>
      <key tick="22" turn="30" x="-2"/>
    </track>
    <track bone="rear-arm">
      <key tick="0" turn="200"/>
      <key tick="22" turn="60" x="6" y="3"/>
    </track>
    <track bone="lead-leg">
      <key tick="0" turn="-40"/>
      <key tick="12" turn="-70"/>
      <key tick="26" turn="-30"/>
    </track>
    <hold bone="rear-leg" turn="-14" x="3" y="2"/>
    <hold bone="flag" turn="100" x="14" y="8" scale="0.85"/>
    <hold bone="ribbon" turn="84"/>
    <hold bone="ribbon-low" turn="104"/>
    <hold bone="face" part="face-out"/>
  </animation>

  <animation actions="downed" loop="50">
    <track bone="effect">
      <key tick="0" part="dizzy" x="-8" y="-60" turn="-12"/>
      <key tick="25" part="dizzy" x="-8" y="-63" turn="12" sx="0.5"/>
    </track>
  </animation>
</animations>
