<!-- What all slimes do alike, and then what each does in its own way. -->
<animations rigs="hopper spiky big spitter golden shell flyer leech mimic">
  <animation actions="idle" loop="44">
    <track bone="body">
      <key tick="0" sx="1.04" sy="0.96"/>
      <key tick="22" sx="0.96" sy="1.05"/>
    </track>
  </animation>

  <animation actions="idle running hovering" loop="170">
    <track bone="face">
      <key tick="0"/>
      <key tick="90" part="eyes-shut"/>
      <key tick="97"/>
    </track>
  </animation>

  <animation actions="running" loop="20">
    <track bone="body">
      <key tick="0" sx="1.14" sy="0.87" turn="-2"/>
      <key tick="10" sx="0.9" sy="1.1" turn="5" y="-1.5"/>
    </track>
  </animation>

  <animation actions="rising">
    <track bone="body">
      <key tick="0" sx="0.7" sy="1.36"/>
      <key tick="16" sx="0.94" sy="1.06" ease="out"/>
    </track>
    <track bone="middle">
      <key tick="0" turn="12"/>
      <key tick="16" turn="4"/>
    </track>
    <hold bone="face" y="-2" x="1"/>
  </animation>

  <animation actions="falling">
    <track bone="body">
      <key tick="0" sx="1.02" sy="0.98"/>
      <key tick="14" sx="0.84" sy="1.2"/>
    </track>
    <track bone="middle">
      <key tick="0"/>
      <key tick="14" turn="-7"/>
    </track>
    <track bone="face">
      <key tick="0"/>
      <key tick="10" y="2.5"/>
    </track>
  </animation>

  <animation actions="landing">
    <track bone="body">
      <key tick="0" sx="1.4" sy="0.6"/>
      <key tick="4" sx="0.92" sy="1.1" ease="out"/>
      <key tick="7" sx="1.04" sy="0.96"/>
    </track>
  </animation>

  <!-- It wells up from a puddle. -->
  <animation actions="spawning">
    <track bone="body">
      <key tick="0" sx="0.1" sy="0.05"/>
      <key tick="12" sx="1.1" sy="0.16" ease="out"/>
      <key tick="20" sx="0.9" sy="0.3"/>
      <key tick="28" sx="0.72" sy="1.3"/>
      <key tick="34" sx="1.14" sy="0.88"/>
      <key tick="40"/>
    </track>
    <track bone="middle">
      <key tick="0" alpha="0.4"/>
      <key tick="28" alpha="0.75"/>
      <key tick="40"/>
    </track>
    <track bone="face">
      <key tick="0" alpha="0"/>
      <key tick="20" alpha="0" part="eyes-shut"/>
      <key tick="26" part="eyes-shut"/>
      <key tick="34"/>
    </track>
  </animation>

  <animation actions="hurt">
    <track bone="body">
      <key tick="0" sx="0.66" sy="1.24"/>
      <key tick="5" sx="1.24" sy="0.8"/>
      <key tick="10" sx="0.9" sy="1.1"/>
      <key tick="15" sx="1.04" sy="0.96"/>
      <key tick="18"/>
    </track>
    <track bone="middle">
      <key tick="0" turn="-16"/>
      <key tick="8" turn="6"/>
      <key tick="18"/>
    </track>
  </animation>

  <animation actions="hurt launched">
    <hold bone="face" part="eyes-hurt"/>
  </animation>

  <animation actions="dying downed">
    <hold bone="face" part="eyes-out"/>
  </animation>

  <animation actions="launched dying" loop="24">
    <track bone="middle">
      <key tick="0" turn="-20"/>
      <key tick="24" turn="-380" ease="linear"/>
    </track>
  </animation>

  <animation actions="launched">
    <track bone="body">
      <key tick="0" sx="1.4" sy="0.68" y="-5"/>
      <key tick="8" sx="0.9" sy="1.1"/>
      <key tick="16"/>
    </track>
  </animation>

  <!-- It swells before it pops. -->
  <animation actions="dying">
    <track bone="body">
      <key tick="0" sx="1.45" sy="0.64" y="-5"/>
      <key tick="10" sx="0.92" sy="1.08"/>
      <key tick="20" sx="1.08" sy="0.94"/>
      <key tick="36"/>
      <key tick="42" scale="1.16" y="2"/>
      <key tick="45" scale="1.06" y="1"/>
      <key tick="50" scale="1.36" y="5"/>
    </track>
  </animation>

  <animation actions="downed">
    <track bone="body">
      <key tick="0"/>
      <key tick="10" sx="1.35" sy="0.5"/>
    </track>
  </animation>

  <animation actions="cheering" loop="28">
    <track bone="body">
      <key tick="0" sx="1.25" sy="0.75"/>
      <key tick="6" sx="0.82" sy="1.2" y="-8"/>
      <key tick="14" y="-16" ease="out"/>
      <key tick="24" sx="0.9" sy="1.1" ease="in"/>
    </track>
    <hold bone="face" part="eyes-shut"/>
  </animation>

  <!-- Every attack is announced alike: a glare, a shiver and a sign. -->
  <animation actions="winding-up attacking bristling">
    <hold bone="face" part="eyes-angry"/>
  </animation>

  <animation actions="winding-up">
    <track bone="sign">
      <key tick="0" part="alarm" scale="0.2" y="8"/>
      <key tick="4" part="alarm" scale="1.3" ease="out"/>
      <key tick="8" part="alarm"/>
    </track>
  </animation>

  <animation actions="winding-up" loop="4">
    <track bone="middle">
      <key tick="0" x="-1"/>
      <key tick="2" x="1"/>
    </track>
  </animation>

  <!-- Only a slime that burns can hurt. -->
  <animation actions="winding-up" rigs="hopper big golden shell flyer mimic">
    <track bone="aura">
      <key tick="0" part="fury" scale="0.6"/>
      <key tick="26" part="fury"/>
    </track>
  </animation>

  <animation actions="attacking" rigs="hopper big golden shell flyer mimic" loop="8">
    <track bone="aura">
      <key tick="0" part="fury" sy="0.92"/>
      <key tick="4" part="fury" sx="1.05"/>
    </track>
  </animation>

  <animation actions="winding-up" rigs="hopper golden shell flyer leech mimic">
    <track bone="body">
      <key tick="0"/>
      <key tick="8" sx="1.18" sy="0.78" turn="-2" ease="out"/>
      <key tick="32" sx="1.36" sy="0.6" x="-3"/>
    </track>
  </animation>

  <animation actions="attacking" rigs="hopper golden spiky shell leech mimic">
    <track bone="body">
      <key tick="0" sx="0.68" sy="1.42"/>
      <key tick="18" sx="0.88" sy="1.14"/>
    </track>
    <track bone="middle">
      <key tick="0" turn="30"/>
      <key tick="24" turn="14"/>
    </track>
  </animation>

  <animation actions="winding-up" rigs="big">
    <track bone="body">
      <key tick="0"/>
      <key tick="12" sx="0.86" sy="1.2"/>
      <key tick="30" sx="1.28" sy="0.66"/>
    </track>
  </animation>

  <animation actions="attacking" rigs="big">
    <track bone="body">
      <key tick="0" sx="0.78" sy="1.28"/>
      <key tick="18" sx="1.1" sy="0.94"/>
      <key tick="30" sx="0.86" sy="1.16"/>
    </track>
  </animation>

  <animation actions="winding-up" rigs="spitter">
    <track bone="body">
      <key tick="0"/>
      <key tick="30" sx="1.28" sy="1.12" turn="-10" ease="out"/>
    </track>
    <track bone="snout">
      <key tick="0"/>
      <key tick="30" sx="0.55" sy="0.8" turn="-14"/>
    </track>
  </animation>

  <animation actions="attacking" rigs="spitter">
    <track bone="body">
      <key tick="0" sx="0.76" sy="1.14" turn="12"/>
      <key tick="6" sx="1.12" sy="0.9" turn="-5" x="-3"/>
      <key tick="14"/>
    </track>
    <track bone="snout">
      <key tick="0" sx="1.7" sy="1.4" turn="-22"/>
      <key tick="12"/>
    </track>
  </animation>

  <!-- A spiky slime is safe to punch while its spikes are short. -->
  <animation actions="idle running rising falling landing spawning hurt launched dying downed cheering" rigs="spiky">
    <hold bone="spikes" scale="0.94"/>
  </animation>

  <animation actions="winding-up" rigs="spiky">
    <track bone="body">
      <key tick="0"/>
      <key tick="30" sx="0.86" sy="0.84"/>
    </track>
    <track bone="spikes">
      <key tick="0" scale="0.94"/>
      <key tick="10" scale="0.74"/>
      <key tick="14" scale="1.05"/>
      <key tick="18" scale="0.74"/>
      <key tick="22" scale="1.1"/>
      <key tick="26" scale="0.7"/>
    </track>
  </animation>

  <animation actions="bristling attacking" rigs="spiky">
    <track bone="spikes">
      <key tick="0" part="spikes-hot" y="-3" scale="0.6"/>
      <key tick="3" part="spikes-hot" y="-3" scale="1.2" ease="out"/>
      <key tick="8" part="spikes-hot" y="-3"/>
    </track>
  </animation>

  <animation actions="bristling" loop="8">
    <track bone="body">
      <key tick="0" sx="1.03" sy="1.03"/>
      <key tick="4" sx="0.99" sy="1.06"/>
    </track>
  </animation>

  <animation actions="idle running rising falling landing winding-up attacking hurt launched dying cheering" rigs="golden" loop="90">
    <track bone="glints">
      <key tick="0"/>
      <key tick="22" turn="90" scale="1.15" alpha="0.5" ease="linear"/>
      <key tick="45" turn="180" ease="linear"/>
      <key tick="68" turn="270" scale="1.15" alpha="0.5" ease="linear"/>
      <key tick="90" turn="360" ease="linear"/>
    </track>
  </animation>

  <!-- Overlays, which the view adds to whatever a slime is doing. -->
  <animation actions="tough">
    <hold bone="horns" part="stubs"/>
    <hold bone="scars" part="brows"/>
  </animation>

  <animation actions="tougher">
    <hold bone="body" scale="1.05"/>
    <hold bone="horns" part="horns"/>
    <hold bone="scars" part="scars"/>
  </animation>

  <animation actions="toughest">
    <hold bone="body" scale="1.1"/>
    <hold bone="horns" part="great-horns" scale="0.86"/>
    <hold bone="scars" part="scars"/>
  </animation>

  <!-- A rewind takes a beaten slime back through its old poses, with none of their menace. -->
  <animation actions="beaten">
    <hold bone="body" sx="1.06" sy="0.86"/>
    <hold bone="face" part="eyes-beaten"/>
    <hold bone="scars" alpha="0"/>
    <hold bone="aura" alpha="0"/>
    <hold bone="sign" alpha="0"/>
  </animation>

  <animation actions="beaten" rigs="spiky">
    <hold bone="spikes" part="spikes" scale="0.8"/>
  </animation>
</animations>
